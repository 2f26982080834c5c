import { getRequestContext } from '~/features/accounts/visit.server';
import { serveItemFile } from '~/features/operator/items/item-media.server';
import { requireOperator } from '~/features/operator/operator-grant.server';
import { rejectRouterDataRequest } from '~/platform/http/only-as-file.server';
import type { Route } from './+types/admin-file';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireOperator(ctx);
  rejectRouterDataRequest(request);
  return serveItemFile(ctx, grant, request, params);
}

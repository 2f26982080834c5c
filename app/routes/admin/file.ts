import { requireOperator } from '~/features/accounts/require-operator.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { serveItemFile } from '~/features/admin/reported-items/item-media.server';
import { rejectRouterDataRequest } from '~/platform/http/reject-router-data-request.server';
import type { Route } from './+types/file';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireOperator(ctx);
  rejectRouterDataRequest(request);
  return serveItemFile(ctx, grant, request, params);
}

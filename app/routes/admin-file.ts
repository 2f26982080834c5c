import { visitOf } from '~/features/accounts/visit.server';
import { serveItemFile } from '~/features/operator/items/item-media.server';
import { requireOperator } from '~/features/operator/operator-grant.server';
import { onlyAsFile } from '~/platform/http/only-as-file.server';
import type { Route } from './+types/admin-file';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const visit = visitOf(context);
  const grant = await requireOperator(visit);
  onlyAsFile(request);
  return serveItemFile(visit, grant, request, params);
}

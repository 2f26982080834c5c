import { getRequestContext } from '~/features/accounts/visit.server';
import { serveFile } from '~/features/media/serve-file.server';
import { requireDataGrant } from '~/features/memorials/require-grant.server';
import { writerIdsOf } from '~/features/tributes/writer.server';
import { rejectRouterDataRequest } from '~/platform/http/only-as-file.server';
import type { Route } from './+types/memorial-file';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'seeFiles');
  rejectRouterDataRequest(request);
  return serveFile(ctx, grant, request, params, writerIdsOf(ctx));
}

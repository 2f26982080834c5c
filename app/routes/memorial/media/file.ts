import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { writerIdsOf } from '~/features/accounts/session/writer.server';
import { serveFile } from '~/features/media/serving/serve-file.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { rejectRouterDataRequest } from '~/platform/http/reject-router-data-request.server';
import type { Route } from './+types/file';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'seeFiles');
  rejectRouterDataRequest(request);
  return serveFile(ctx, grant, request, params, writerIdsOf(ctx));
}

import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { serveVideo } from '~/features/keepsakes/film/video/serve-video.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { rejectRouterDataRequest } from '~/platform/http/reject-router-data-request.server';
import type { Route } from './+types/film-video-file';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'view');
  rejectRouterDataRequest(request);
  return serveVideo(ctx, grant, request, params.videoId);
}

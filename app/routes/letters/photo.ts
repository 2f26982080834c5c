import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { serveLetterPhoto } from '~/features/journal/letters/photo/serve-letter-photo.server';
import { rejectRouterDataRequest } from '~/platform/http/reject-router-data-request.server';
import type { Route } from './+types/photo';

export function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  rejectRouterDataRequest(request);
  return serveLetterPhoto(getRequestContext(context), params.letterId, request);
}

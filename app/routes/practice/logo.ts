import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { serveLogo } from '~/features/practices/setup/logo/serve-logo.server';
import { rejectRouterDataRequest } from '~/platform/http/reject-router-data-request.server';
import type { Route } from './+types/logo';

export function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  rejectRouterDataRequest(request);
  return serveLogo(getRequestContext(context), params.practiceId, request);
}

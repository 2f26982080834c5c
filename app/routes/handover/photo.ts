import { t } from '@lingui/core/macro';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { serveOfferedPhoto } from '~/features/media/serving/offered-photo.server';
import { handoverHeaders } from '~/features/sharing/handover/accepting/handover-headers';
import { openHandover } from '~/features/sharing/handover/accepting/open-handover.server';
import { rejectRouterDataRequest } from '~/platform/http/reject-router-data-request.server';
import { tooManyRequests } from '~/platform/rate-limit.server';
import type { Route } from './+types/photo';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  rejectRouterDataRequest(request);
  const found = await openHandover(ctx, params.token);
  if (found.closed === 'rate-limited')
    return new Response(t`Too many tries`, tooManyRequests(found.rateLimited));
  const photo = found.closed ? null : await serveOfferedPhoto(ctx, found.grant, request, handoverHeaders());
  return photo ?? new Response(t`Not found`, { status: 404, headers: handoverHeaders() });
}

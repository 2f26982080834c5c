import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { hour } from '~/lib/dates/time';
import { rejectRouterDataRequest } from '~/platform/http/reject-router-data-request.server';
import { recordAttempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';

const downloadLimit: RateLimit = { name: 'copies', allowed: 60, within: hour };

/** Throws an error response for a React Router data request, or when the rate limit is reached. */
export async function requireDownloadAllowed(
  { db, account, clientIp }: RequestContext,
  request: Request,
): Promise<void> {
  rejectRouterDataRequest(request);

  const rateLimited = await recordAttempt(db, downloadLimit, account?.id ?? clientIp);
  if (!rateLimited) return;
  throw new Response(
    t`You have downloaded many copies in the last hour. Please try again in ${{ wait: rateLimited.wait }}.`,
    tooManyRequests(rateLimited),
  );
}

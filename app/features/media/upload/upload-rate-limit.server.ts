import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { hour } from '~/lib/dates/time';
import {
  recordAttempt,
  tooManyRequests,
  type RateLimit,
  type RateLimited,
} from '~/platform/rate-limit.server';
import type { Grant } from '~/features/memorials/access/authorize.server';

const uploadLimit: RateLimit = { name: 'upload', allowed: 5000, within: hour };

const visitorLimit: RateLimit = { name: 'visitor-upload', allowed: 30, within: hour };

export class UploadRateError extends Error {
  constructor(private readonly limited: RateLimited) {
    super(t`That is a great many files at once. Please add the rest in ${{ wait: limited.wait }}.`);
  }

  toResponse(): Response {
    return Response.json({ message: this.message }, tooManyRequests(this.limited));
  }
}

export async function enforceUploadRateLimit(
  { db, clientIp }: RequestContext,
  grant: Grant<'addMedia'> | Grant<'write'>,
): Promise<void> {
  const limited = await recordAttempt(db, grant.can('addMedia') ? uploadLimit : visitorLimit, clientIp);
  if (limited) throw new UploadRateError(limited).toResponse();
}

/** Each file in a zip counts as an upload. */
export async function countFileInZip({ db, clientIp }: RequestContext): Promise<void> {
  const limited = await recordAttempt(db, uploadLimit, clientIp);
  if (limited) throw new UploadRateError(limited);
}

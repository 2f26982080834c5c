import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { hour } from '~/lib/dates/time';
import { recordAttempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';
import type { UploadGrant } from './resumable/begin-upload.server';

const uploadLimit: RateLimit = { name: 'upload', allowed: 5000, within: hour };

const visitorLimit: RateLimit = { name: 'visitor-upload', allowed: 30, within: hour };

export async function enforceUploadRateLimit(
  { db, clientIp }: RequestContext,
  grant: UploadGrant,
): Promise<void> {
  const limited = await recordAttempt(db, grant.can('addMedia') ? uploadLimit : visitorLimit, clientIp);
  if (!limited) return;
  const message = `That is a great many files at once. Please add the rest in ${limited.wait}.`;
  throw Response.json({ message }, tooManyRequests(limited));
}

import { t } from '@lingui/core/macro';
import { day, hour } from '~/lib/dates/time';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import type { FormError } from '../forms/form-error';
import { rateLimitError } from '../forms/form-error-response.server';
import type { RequestContext } from '../session/request-context.server';
import { inboxOf } from './check-email.server';

const fromOneAccount: RateLimit = { name: 'link-mail', allowed: 5, within: day };
const fromOneIp: RateLimit = { name: 'link-mail-address', allowed: 30, within: day };
const toOneInbox: RateLimit = { name: 'link-mail-inbox', allowed: 5, within: day };
const fromTheSite: RateLimit = { name: 'link-mail-site', allowed: 500, within: hour };

/**
 * Rate-limits mail to an email address that someone has typed but not confirmed, so that the site cannot be
 * used to relay spam.
 */
export async function rateLimitMail(
  { db, clientIp }: RequestContext,
  accountId: string,
  to: string,
): Promise<FormError | null> {
  // Narrowest limit first, so that a sender who is over it does not use up the limits shared with others.
  const rateLimited =
    (await recordAttempt(db, fromOneAccount, accountId)) ??
    (await recordAttempt(db, fromOneIp, clientIp)) ??
    (await recordAttempt(db, toOneInbox, inboxOf(to))) ??
    (await recordAttempt(db, fromTheSite, ''));
  return (
    rateLimited && rateLimitError(t`We have sent as many of these emails as we can for now.`, rateLimited)
  );
}

import { day, hour } from '~/lib/time';
import { attempt, type RateLimit } from '~/platform/rate-limit.server';
import type { Refusal } from './refusal';
import { slowedDown } from './refuse.server';
import type { Visit } from './visit.server';

const fromOneAccount: RateLimit = { name: 'link-mail', allowed: 5, within: day };
const fromOneIp: RateLimit = { name: 'link-mail-address', allowed: 30, within: day };
const toOneInbox: RateLimit = { name: 'link-mail-inbox', allowed: 5, within: day };
const fromTheSite: RateLimit = { name: 'link-mail-site', allowed: 500, within: hour };

/**
 * Rate-limits mail to an email address that someone has typed but not confirmed, so that the site cannot be
 * used to relay spam.
 */
export async function capMail(
  { db, address }: Visit,
  accountId: string,
  to: string,
): Promise<Refusal | null> {
  // Narrowest limit first, so that a sender who is over it does not use up the limits shared with others.
  const rateLimited =
    (await attempt(db, fromOneAccount, accountId)) ??
    (await attempt(db, fromOneIp, address)) ??
    (await attempt(db, toOneInbox, to.replace(/\+.*@/, '@'))) ??
    (await attempt(db, fromTheSite, ''));
  return rateLimited && slowedDown('We have sent as many of these emails as we can for now.', rateLimited);
}

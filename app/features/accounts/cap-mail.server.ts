import { day, hour } from '~/lib/time';
import { attempt, type RateLimit } from '~/platform/rate-limit.server';
import type { Refusal } from './refusal';
import { slowedDown } from './refuse.server';
import type { Visit } from './visit.server';

const fromOneAccount: RateLimit = { name: 'link-mail', allowed: 5, within: day };
const fromOneAddress: RateLimit = { name: 'link-mail-address', allowed: 30, within: day };
const toOneInbox: RateLimit = { name: 'link-mail-inbox', allowed: 5, within: day };
const fromTheSite: RateLimit = { name: 'link-mail-site', allowed: 500, within: hour };

/** Counts a mail to an address that someone has merely typed, and refuses before the site could relay spam. */
export async function capMail(
  { db, address }: Visit,
  accountId: string,
  to: string,
): Promise<Refusal | null> {
  // Narrowest first, so that one sender who keeps trying uses up no one else's share.
  const slowdown =
    (await attempt(db, fromOneAccount, accountId)) ??
    (await attempt(db, fromOneAddress, address)) ??
    (await attempt(db, toOneInbox, to.replace(/\+.*@/, '@'))) ??
    (await attempt(db, fromTheSite, ''));
  return slowdown && slowedDown('We have sent as many of these emails as we can for now.', slowdown);
}

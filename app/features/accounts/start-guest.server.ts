import { randomUUID } from 'node:crypto';
import { hour, timestamp } from '~/lib/time';
import { attempt, type RateLimit } from '~/platform/rate-limit.server';
import { signUpClosed } from './notices';
import { issueRecoveryLink } from './recovery/recovery-links.server';
import type { Refusal } from './refusal';
import { slowedDown } from './refuse.server';
import { openSession } from './session.server';
import type { Visit } from './visit.server';

const newGuests: RateLimit = { name: 'guest', allowed: 60, within: hour };

/** Creates a guest and signs them in. Does nothing if someone is already signed in. */
export async function startGuest(visit: Visit): Promise<Refusal | null> {
  if (visit.account) return null;
  if (visit.config.SIGN_UP === 'closed') return { message: signUpClosed, forbidden: true };
  const rateLimited = await attempt(visit.db, newGuests, visit.address);
  if (rateLimited) return slowedDown('Many people have just started from your network.', rateLimited);

  const id = randomUUID();
  await visit.db
    .insertInto('users')
    .values({
      id,
      // The column needs a value. With no @ in it, no form accepts it and no mail can be sent to it.
      email: `guest:${id}`,
      name: '',
      email_verified: 0,
      is_guest: 1,
      created_at: timestamp(),
      updated_at: timestamp(),
    })
    .execute();
  await issueRecoveryLink(visit, id);
  await openSession(visit, id);
  return null;
}

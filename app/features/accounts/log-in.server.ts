import { minute } from '~/lib/time';
import { attempt, forgive, type RateLimit } from '~/platform/rate-limit.server';
import { checkEmail, normalizeEmail } from './email.server';
import { missingPassword } from './password';
import type { Refusal } from './refusal';
import { slowedDown } from './refuse.server';
import { startSession, type Claim } from './session.server';
import type { Visit } from './visit.server';

// Neither counts by email alone, which would let a stranger lock the owner out.
const guessesAtOneAccount: RateLimit = { name: 'log-in', allowed: 10, within: 10 * minute };
const guessesFromOneAddress: RateLimit = { name: 'log-in-address', allowed: 100, within: 10 * minute };

export async function logIn(
  visit: Visit,
  typed: { email: string; password: string },
  claim: Claim,
): Promise<Refusal | null> {
  const { db, address } = visit;
  const email = normalizeEmail(typed.email);
  const refusal = checkEmail(email) ?? (typed.password ? null : missingPassword);
  if (refusal) return refusal;

  // In this order, one person who keeps trying does not use up the rest of the household's tries.
  const guesser = `${address} ${email}`;
  const slowdown =
    (await attempt(db, guessesAtOneAccount, guesser)) ?? (await attempt(db, guessesFromOneAddress, address));
  if (slowdown) {
    return slowedDown(
      'There have been too many tries, so we are pausing to keep your account safe.',
      slowdown,
    );
  }

  const refused = await startSession(visit, email, typed.password, claim);
  if (refused) return refused;
  await forgive(db, guessesAtOneAccount, guesser);
  await forgive(db, guessesFromOneAddress, address);
  return null;
}

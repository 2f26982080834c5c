import { minute } from '~/lib/time';
import { attempt, forgive, type RateLimit } from '~/platform/rate-limit.server';
import { checkEmail, normalizeEmail } from './email.server';
import { missingPassword } from './password';
import type { Refusal } from './refusal';
import { slowedDown } from './refuse.server';
import { startSession, type Claim } from './session.server';
import type { Visit } from './visit.server';

// Neither limit is keyed by email alone, which would let anyone lock the account's owner out.
const guessesAtOneAccount: RateLimit = { name: 'log-in', allowed: 10, within: 10 * minute };
const guessesFromOneIp: RateLimit = { name: 'log-in-address', allowed: 100, within: 10 * minute };

export async function logIn(
  visit: Visit,
  typed: { email: string; password: string },
  claim: Claim,
): Promise<Refusal | null> {
  const { db, address } = visit;
  const email = normalizeEmail(typed.email);
  const formError = checkEmail(email) ?? (typed.password ? null : missingPassword);
  if (formError) return formError;

  // Narrower limit first, so that one person's retries do not use up the attempts of others on their IP.
  const ipAndEmail = `${address} ${email}`;
  const rateLimited =
    (await attempt(db, guessesAtOneAccount, ipAndEmail)) ?? (await attempt(db, guessesFromOneIp, address));
  if (rateLimited) {
    return slowedDown(
      'There have been too many tries, so we are pausing to keep your account safe.',
      rateLimited,
    );
  }

  const signInError = await startSession(visit, email, typed.password, claim);
  if (signInError) return signInError;
  await forgive(db, guessesAtOneAccount, ipAndEmail);
  await forgive(db, guessesFromOneIp, address);
  return null;
}

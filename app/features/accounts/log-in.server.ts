import { t } from '@lingui/core/macro';
import { minute } from '~/lib/dates/time';
import { recordAttempt, refundAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { checkEmail, normalizeEmail } from './email/check-email.server';
import type { FormError } from './forms/form-error';
import { rateLimitError } from './forms/form-error-response.server';
import { missingPassword } from './passwords/password';
import type { RequestContext } from './session/request-context.server';
import { signInWithPassword, type ClaimGuest } from './session/session.server';

// Neither limit is keyed by email alone, which would let anyone lock the account's owner out.
const guessesAtOneAccount: RateLimit = { name: 'log-in', allowed: 10, within: 10 * minute };
const guessesFromOneIp: RateLimit = { name: 'log-in-address', allowed: 100, within: 10 * minute };

export async function logIn(
  ctx: RequestContext,
  typed: { email: string; password: string },
  claim: ClaimGuest,
): Promise<FormError | null> {
  const { db, clientIp } = ctx;
  const email = normalizeEmail(typed.email);
  const formError = checkEmail(email) ?? (typed.password ? null : missingPassword());
  if (formError) return formError;

  // Narrower limit first, so that one person's retries do not use up the attempts of others on their IP.
  const ipAndEmail = `${clientIp} ${email}`;
  const rateLimited =
    (await recordAttempt(db, guessesAtOneAccount, ipAndEmail)) ??
    (await recordAttempt(db, guessesFromOneIp, clientIp));
  if (rateLimited) {
    return rateLimitError(
      t`There have been too many tries, so we are pausing to keep your account safe.`,
      rateLimited,
    );
  }

  const signInError = await signInWithPassword(ctx, email, typed.password, claim);
  if (signInError) return signInError;
  await refundAttempt(db, guessesAtOneAccount, ipAndEmail);
  await refundAttempt(db, guessesFromOneIp, clientIp);
  return null;
}

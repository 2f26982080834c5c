import { randomUUID } from 'node:crypto';
import { t } from '@lingui/core/macro';
import { hashPassword } from 'better-auth/crypto';
import { hour, timestamp } from '~/lib/dates/time';
import { currentLanguage } from '~/lib/language/current-language';
import type { Database } from '~/platform/database/database.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { checkEmail, normalizeEmail } from './email/check-email.server';
import { sendConfirmation } from './email/confirm-email.server';
import type { FormError } from './forms/form-error';
import { rateLimitError } from './forms/form-error-response.server';
import { logIn } from './log-in.server';
import { checkNewPassword, type NewPassword } from './passwords/password';
import type { RequestContext } from './session/request-context.server';
import { openSession, type ClaimGuest } from './session/session.server';

const signUps: RateLimit = { name: 'register', allowed: 200, within: hour };

/** Safe to repeat: submitting the same form again signs in to the account that it created. */
export async function register(
  ctx: RequestContext,
  typed: NewPassword & { email: string },
  claim: ClaimGuest,
  onCreated?: (accountId: string) => Promise<unknown>,
): Promise<FormError | 'created' | 'signed-in'> {
  const email = normalizeEmail(typed.email);
  const invalid = checkEmail(email) ?? checkNewPassword(typed);
  if (invalid) return invalid;

  const rateLimited = await recordAttempt(ctx.db, signUps, ctx.clientIp);
  if (rateLimited)
    return rateLimitError(t`Many accounts have just been created from your network.`, rateLimited);

  const id = randomUUID();
  if (await createAccount(ctx.db, { id, email }, await hashPassword(typed.password))) {
    await onCreated?.(id);
    // If the mail is rate-limited, the account page offers to send it later.
    if (ctx.config.SMTP_URL) await sendConfirmation(ctx, { id, email });
    // Claim before the cookie changes, so that if it fails the guest is still signed in and can try again.
    await claim(ctx, id);
    await openSession(ctx, id);
    return 'created';
  }

  // The email is taken. Use `logIn`, so that this form cannot bypass the limit on wrong passwords.
  const formError = await logIn(ctx, typed, claim);
  if (!formError) return 'signed-in';
  if (formError.retryAfterSeconds) return formError;
  return { field: 'email', message: t`An account with this email already exists. Please sign in instead.` };
}

/**
 * Returns false when the email is taken. Better Auth's own sign-up is not used: it either writes these two
 * rows without a transaction, so that a crash leaves an account with no password, or holds SQLite's only
 * connection while it hashes.
 */
function createAccount(
  db: Database,
  { id, email }: { id: string; email: string },
  passwordHash: string,
): Promise<boolean> {
  const times = { created_at: timestamp(), updated_at: timestamp() };
  return db.transaction().execute(async (trx) => {
    const user = await trx
      .insertInto('users')
      .values({ id, email, name: '', email_verified: 0, language: currentLanguage(), ...times })
      .onConflict((conflict) => conflict.column('email').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!user) return false;

    await trx
      .insertInto('credentials')
      .values({
        id: randomUUID(),
        user_id: id,
        account_id: id,
        provider_id: 'credential',
        password: passwordHash,
        ...times,
      })
      .execute();
    return true;
  });
}

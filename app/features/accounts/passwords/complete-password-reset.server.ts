import { hashPassword } from 'better-auth/crypto';
import type { FormError } from '../forms/form-error';
import type { RequestContext } from '../session/request-context.server';
import { signInWithPassword, type ClaimGuest } from '../session/session.server';
import { checkNewPassword, type NewPassword } from './password';
import { replacePassword } from './replace-password.server';
import { findResetAccount, consumeResetLinks } from './reset-links.server';

/** Sets a new password from a reset link. Signs this device in, and every other device out. */
export async function completePasswordReset(
  ctx: RequestContext,
  token: string,
  typed: NewPassword,
  claim: ClaimGuest,
): Promise<FormError | 'updated' | 'updated-signed-out' | 'invalid-link'> {
  const account = await findResetAccount(ctx.db, token);
  if (!account) return 'invalid-link';
  const formError = checkNewPassword(typed);
  if (formError) return formError;

  const password = await hashPassword(typed.password);
  const updated = await ctx.db.transaction().execute(async (trx) => {
    if (!(await consumeResetLinks(trx, account.id, token))) return false;
    await replacePassword(trx, account, password);
    // The link was sent by mail, so using it also confirms the email address.
    await trx.updateTable('users').set({ email_verified: 1 }).where('id', '=', account.id).execute();
    return true;
  });
  if (!updated) return 'invalid-link';

  // Signing in fails if the account was suspended while the reset was under way.
  const signInError = await signInWithPassword(ctx, account.email, typed.password, claim);
  return signInError ? 'updated-signed-out' : 'updated';
}

export async function emailForResetLink(ctx: RequestContext, token: string): Promise<string | undefined> {
  return (await findResetAccount(ctx.db, token))?.email;
}

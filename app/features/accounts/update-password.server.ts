import { hashPassword } from 'better-auth/crypto';
import { checkNewPassword, type NewPassword } from './password';
import type { Refusal } from './refusal';
import { replacePassword } from './replace-password.server';
import { findResetAccount, spendResetLinks } from './reset-links.server';
import { startSession, type Claim } from './session.server';
import type { Visit } from './visit.server';

/** Sets a new password from a reset link. Signs this device in, and every other device out. */
export async function updatePassword(
  visit: Visit,
  token: string,
  typed: NewPassword,
  claim: Claim,
): Promise<Refusal | 'updated' | 'invalid-link'> {
  const account = await findResetAccount(visit.db, token);
  if (!account) return 'invalid-link';
  const formError = checkNewPassword(typed);
  if (formError) return formError;

  const password = await hashPassword(typed.password);
  const updated = await visit.db.transaction().execute(async (trx) => {
    if (!(await spendResetLinks(trx, account.id, token))) return false;
    await replacePassword(trx, account, password);
    // The link was sent by mail, so using it also confirms the email address.
    await trx.updateTable('users').set({ email_verified: 1 }).where('id', '=', account.id).execute();
    return true;
  });
  if (!updated) return 'invalid-link';

  await startSession(visit, account.email, typed.password, claim);
  return 'updated';
}

export async function emailForResetLink(visit: Visit, token: string): Promise<string | undefined> {
  return (await findResetAccount(visit.db, token))?.email;
}

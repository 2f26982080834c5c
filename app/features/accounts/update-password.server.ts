import { hashPassword } from 'better-auth/crypto';
import { timestamp } from '~/lib/time';
import { checkNewPassword, type NewPassword } from './password';
import type { Refusal } from './refusal';
import { findResetAccount, spendResetLinks } from './reset-links.server';
import { startSession } from './session.server';
import type { Visit } from './visit.server';

/** Signs every other device out, and this one in. */
export async function updatePassword(
  visit: Visit,
  token: string,
  typed: NewPassword,
): Promise<Refusal | 'updated' | 'invalid-link'> {
  const account = await findResetAccount(visit.db, token);
  if (!account) return 'invalid-link';
  const refusal = checkNewPassword(typed);
  if (refusal) return refusal;

  const password = await hashPassword(typed.password);
  const updated = await visit.db.transaction().execute(async (trx) => {
    if (!(await spendResetLinks(trx, account.id, token))) return false;
    await trx
      .updateTable('credentials')
      .set({ password, updated_at: timestamp() })
      .where('user_id', '=', account.id)
      .where('provider_id', '=', 'credential')
      .execute();
    await trx.deleteFrom('sessions').where('user_id', '=', account.id).execute();
    return true;
  });
  if (!updated) return 'invalid-link';

  await startSession(visit, account.email, typed.password);
  return 'updated';
}

export async function emailForResetLink(visit: Visit, token: string): Promise<string | undefined> {
  return (await findResetAccount(visit.db, token))?.email;
}

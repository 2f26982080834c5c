import { hashPassword } from 'better-auth/crypto';
import type { Account } from '../account';
import { checkNewPassword, type NewPassword } from '../password';
import type { Refusal } from '../refusal';
import { replacePassword } from '../replace-password.server';
import { openSession } from '../session.server';
import type { Visit } from '../visit.server';
import { checkCurrentPassword } from './check-password.server';

export async function changePassword(
  visit: Visit,
  account: Account,
  typed: NewPassword & { currentPassword: string },
): Promise<Refusal | null> {
  const formError =
    (await checkCurrentPassword(visit, account, typed.currentPassword)) ?? checkNewPassword(typed);
  if (formError) return formError;

  const hash = await hashPassword(typed.password);
  await visit.db.transaction().execute((trx) => replacePassword(trx, account, hash));
  await openSession(visit, account.id);
  return null;
}

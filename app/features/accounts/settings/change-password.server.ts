import { hashPassword } from 'better-auth/crypto';
import type { Account } from '../account';
import type { FormError } from '../forms/form-error';
import { checkNewPassword, type NewPassword } from '../passwords/password';
import { replacePassword } from '../passwords/replace-password.server';
import type { RequestContext } from '../session/request-context.server';
import { openSession } from '../session/session.server';
import { checkCurrentPassword } from './check-password.server';

export async function changePassword(
  ctx: RequestContext,
  account: Account,
  typed: NewPassword & { currentPassword: string },
): Promise<FormError | null> {
  const formError =
    (await checkCurrentPassword(ctx, account, typed.currentPassword)) ?? checkNewPassword(typed);
  if (formError) return formError;

  const hash = await hashPassword(typed.password);
  await ctx.db.transaction().execute((trx) => replacePassword(trx, account, hash));
  await openSession(ctx, account.id);
  return null;
}

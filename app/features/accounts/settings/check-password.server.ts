import { t } from '@lingui/core/macro';
import { verifyPassword } from 'better-auth/crypto';
import { minute } from '~/lib/dates/time';
import { recordAttempt, refundAttempt, type RateLimit } from '~/platform/rate-limit.server';
import type { Account } from '../account';
import type { FormError } from '../forms/form-error';
import { rateLimitError } from '../forms/form-error-response.server';
import type { RequestContext } from '../session/request-context.server';

const guesses: RateLimit = { name: 'current-password', allowed: 10, within: 10 * minute };

export async function checkCurrentPassword(
  { db }: RequestContext,
  account: Account,
  password: string,
): Promise<FormError | null> {
  const field = 'currentPassword';
  if (!password) return { field, message: t`Please enter your current password` };
  const rateLimited = await recordAttempt(db, guesses, account.id);
  if (rateLimited) {
    return rateLimitError(
      t`There have been too many tries, so we are pausing to keep your account safe.`,
      rateLimited,
    );
  }

  const stored = await db
    .selectFrom('credentials')
    .select('password')
    .where('user_id', '=', account.id)
    .executeTakeFirst();
  if (!stored?.password || !(await verifyPassword({ hash: stored.password, password }))) {
    return { field, message: t`That is not your current password. Please check it and try again.` };
  }
  await refundAttempt(db, guesses, account.id);
  return null;
}

import { href } from 'react-router';
import { isOperator } from '~/features/accounts/require-operator.server';
import { day, timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { consumeToken, findUnexpiredToken, issueToken } from '~/platform/database/link-tokens.server';
import type { Platform } from '~/platform/platform.server';
import { commandLineActor, writeAuditLog } from '../audit-log/write-audit-log.server';

export const operatorLinkLifetime = day;

/** Returns the link's path, which is never shown again. */
export function issueOperatorLink(db: Database): Promise<string> {
  return db.transaction().execute(async (transaction) => {
    const token = await issueToken(transaction, 'operator_links', {
      expires_at: timestamp(operatorLinkLifetime),
    });
    await writeAuditLog(transaction, commandLineActor, 'link');
    return href('/operator-link/:token', { token });
  });
}

export async function isValidOperatorLink({ db }: Platform, token: string): Promise<boolean> {
  return (await findUnexpiredToken(db, 'operator_links', token)) !== undefined;
}

/**
 * Returns whether the account is now an operator. A guest cannot become one. An existing operator who opens a
 * link meant for someone else does not use it up.
 */
export async function becomeOperator({ db }: Platform, accountId: string, token: string): Promise<boolean> {
  const account = await db
    .selectFrom('users')
    .select(['id', 'email'])
    .where('id', '=', accountId)
    .where('is_guest', '=', 0)
    .executeTakeFirst();
  if (!account) return false;
  if (await isOperator(db, account.id)) return true;
  await db.transaction().execute(async (transaction) => {
    if (!(await consumeToken(transaction, 'operator_links', token))) return;
    await transaction
      .insertInto('operators')
      .values({ user_id: account.id, created_at: timestamp() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await writeAuditLog(transaction, account, 'join');
  });
  // After a double click, the other request may have been the one that used the link.
  return isOperator(db, account.id);
}

import { normalizeEmail } from '~/features/accounts/email/check-email.server';
import type { Database } from '~/platform/database/database.server';
import { commandLineActor, writeAuditLog } from '../audit-log/write-audit-log.server';

// For the command line. Whoever can run it already has access to the database, so no grant is needed.

export function listOperators(db: Database): Promise<{ email: string; since: string }[]> {
  return db
    .selectFrom('operators')
    .innerJoin('users', 'users.id', 'operators.user_id')
    .select(['email', 'operators.created_at as since'])
    .orderBy('operators.created_at')
    .execute();
}

/** Returns false when no operator has this email. The account itself is not deleted. */
export function removeOperator(db: Database, email: string): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const account = transaction.selectFrom('users').select('id').where('email', '=', normalizeEmail(email));
    const removed = await transaction
      .deleteFrom('operators')
      .where('user_id', 'in', account)
      .returning('user_id')
      .executeTakeFirst();
    if (!removed) return false;
    await writeAuditLog(transaction, commandLineActor, 'remove', {
      accountId: removed.user_id,
      subject: 'whose account was since deleted',
    });
    return true;
  });
}

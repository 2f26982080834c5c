import type { Database } from '~/platform/database/database.server';
import { lockPractice } from './lock-practice.server';

/** Takes an account off the staff of its practice, if it has one. Call it first in its transaction. */
export async function leavePractice(transaction: Database, accountId: string): Promise<void> {
  const row = await transaction
    .selectFrom('practice_staff')
    .select('practice_id')
    .where('user_id', '=', accountId)
    .executeTakeFirst();
  if (row && (await lockPractice(transaction, row.practice_id)))
    await removeFromStaff(transaction, row.practice_id, accountId);
}

/** The practice must be locked. If no manager remains, the longest-serving person becomes one. */
export async function removeFromStaff(
  transaction: Database,
  practiceId: string,
  accountId: string,
): Promise<void> {
  await transaction
    .deleteFrom('practice_staff')
    .where((eb) => eb.and({ practice_id: practiceId, user_id: accountId }))
    .execute();
  await endStaffLinksMadeBy(transaction, practiceId, accountId);

  const managerOrEldest = transaction
    .selectFrom('practice_staff')
    .select('user_id')
    .where('practice_id', '=', practiceId)
    .orderBy('is_manager', 'desc')
    .orderBy('created_at')
    .limit(1);
  await transaction
    .updateTable('practice_staff')
    .set({ is_manager: 1 })
    .where('user_id', 'in', managerOrEldest)
    .execute();
}

export async function endStaffLinksMadeBy(
  transaction: Database,
  practiceId: string,
  accountId: string,
): Promise<void> {
  await transaction
    .deleteFrom('practice_invitations')
    .where((eb) => eb.and({ practice_id: practiceId, created_by: accountId }))
    .execute();
}

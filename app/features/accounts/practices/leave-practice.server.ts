import type { Database } from '~/platform/database/database.server';
import { ensureManager } from './ensure-manager.server';
import { lockWorkplace } from './lock-practice.server';

/** Takes an account off the staff of its practice, if it has one. Call it first in its transaction. */
export async function leavePractice(transaction: Database, accountId: string): Promise<void> {
  const practiceId = await lockWorkplace(transaction, accountId);
  if (practiceId) await removeFromStaff(transaction, practiceId, accountId);
}

/** The practice must be locked. */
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
  await ensureManager(transaction, practiceId);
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

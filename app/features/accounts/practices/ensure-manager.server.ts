import { sql } from 'kysely';
import type { Database } from '~/platform/database/database.server';

/** The practice must be locked. If no manager can sign in, the longest-serving person who can becomes one. */
export async function ensureManager(transaction: Database, practiceId: string): Promise<void> {
  const managerOrEldest = transaction
    .selectFrom('practice_staff as staff')
    .leftJoin('suspensions', 'suspensions.user_id', 'staff.user_id')
    .select('staff.user_id')
    .where('staff.practice_id', '=', practiceId)
    .orderBy(sql`suspensions.user_id is not null`)
    .orderBy('staff.is_manager', 'desc')
    .orderBy('staff.created_at')
    .limit(1);
  await transaction
    .updateTable('practice_staff')
    .set({ is_manager: 1 })
    .where('user_id', 'in', managerOrEldest)
    .execute();
}

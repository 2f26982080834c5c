import type { Database } from '~/platform/database/database.server';
import type { StaffMember } from './practice';

/** The longest-serving first. */
export async function listStaff(db: Database, practiceId: string): Promise<StaffMember[]> {
  const rows = await db
    .selectFrom('practice_staff')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['id', 'name', 'email', 'is_manager', 'practice_staff.created_at as joinedAt'])
    .where('practice_id', '=', practiceId)
    .orderBy('practice_staff.created_at')
    .execute();
  return rows.map(({ is_manager, ...member }) => ({ ...member, isManager: is_manager === 1 }));
}

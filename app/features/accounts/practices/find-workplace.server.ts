import type { Database } from '~/platform/database/database.server';

export interface Workplace {
  id: string;
  name: string;
  isManager: boolean;
  joinedAt: string;
}

/** The practice at which an account works, for that account's own screens and download. */
export async function findWorkplace(db: Database, accountId: string): Promise<Workplace | null> {
  const row = await db
    .selectFrom('practice_staff')
    .innerJoin('practices', 'practices.id', 'practice_id')
    .select(['id', 'name', 'is_manager', 'practice_staff.created_at'])
    .where('user_id', '=', accountId)
    .executeTakeFirst();
  if (!row) return null;
  return { id: row.id, name: row.name, isManager: row.is_manager === 1, joinedAt: row.created_at };
}

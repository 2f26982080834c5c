import { restoreDays } from '~/features/memorials/restore-period';
import { day, timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';

// One transaction for a whole import would stop every page on SQLite until it ended. So its rows are written a few at a
// time, into memorials that are marked as deleted and belong to a guest whom no one can sign in as. A last transaction
// hands them all over. If that never comes, the jobs that erase deleted memorials and empty guests remove them.

export interface Holder {
  id: string;
  /** When the first attempt at this import began to write. */
  since: Date;
}

export async function createHolder(db: Database, id: string): Promise<Holder> {
  const now = timestamp();
  const { created_at } = await db
    .insertInto('users')
    .values({
      id,
      email: `import:${id}`,
      name: '',
      email_verified: 0,
      is_guest: 1,
      created_at: now,
      updated_at: now,
    })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ updated_at: now }))
    .returning('created_at')
    .executeTakeFirstOrThrow();
  return { id, since: new Date(created_at) };
}

export async function removeHolder(transaction: Database, { id }: Holder): Promise<void> {
  await transaction.deleteFrom('users').where('id', '=', id).execute();
}

/** The `deleted_at` that has a memorial erased a day from now. */
export function erasedTomorrow(): string {
  return timestamp(-(restoreDays - 1) * day);
}

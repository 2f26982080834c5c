import { sql } from 'kysely';
import { eraseLetters } from '~/features/journal/letters/erase-letters.server';
import { restoreDays } from '~/features/memorials/restore-period';
import { day, timestamp } from '~/lib/dates/time';
import { ageCutoff } from '~/platform/clock/steady-time.server';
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

/** False once another attempt at the same import has handed everything over. */
export async function lockHolder(transaction: Database, { id }: Holder): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable('users')
    .set({ updated_at: timestamp() })
    .where('id', '=', id)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** A letter may have no memorial to be erased with, and would keep its holder from being cleared as empty. */
export async function eraseAbandonedLetters(db: Database): Promise<void> {
  const holders = await db
    .selectFrom('users')
    .select('id')
    .where('is_guest', '=', 1)
    .where('email', '=', sql<string>`'import:' || id`)
    .where('updated_at', '<', await ageCutoff(db, day))
    .execute();
  for (const { id } of holders)
    await db.transaction().execute((transaction) => eraseLetters(transaction, { user_id: id }));
}

export async function removeHolder(transaction: Database, { id }: Holder): Promise<void> {
  await transaction.deleteFrom('users').where('id', '=', id).execute();
}

/** The `deleted_at` that has a memorial erased a day from now. */
export function erasedTomorrow(): string {
  return timestamp(-(restoreDays - 1) * day);
}

import type { Selectable } from 'kysely';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';

export type PracticeRow = Selectable<Tables['practices']>;

/** Changes to a practice's details, staff and standing go one at a time. Lock it before memorials and users. */
export function lockPractice(transaction: Database, id: string): Promise<PracticeRow | undefined> {
  return transaction
    .updateTable('practices')
    .set((eb) => ({ created_at: eb.ref('created_at') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

/** Locks the practice at which an account works, if it has one, and returns its id. */
export async function lockWorkplace(transaction: Database, accountId: string): Promise<string | undefined> {
  const row = await transaction
    .selectFrom('practice_staff')
    .select('practice_id')
    .where('user_id', '=', accountId)
    .executeTakeFirst();
  return row && (await lockPractice(transaction, row.practice_id))?.id;
}

import type { Database } from '~/platform/database/database.server';

/** All of a writer's letters, those to one pet, or one letter. */
export type LetterFilter =
  { user_id: string } | { user_id: string; memorial_id: string } | { user_id: string; id: string };

/** Returns the ids. Lock a memorial or a user before their letters, or two requests can deadlock on PostgreSQL. */
export async function lockLetters(transaction: Database, filter: LetterFilter): Promise<string[]> {
  const rows = await transaction
    .updateTable('letters')
    .set((eb) => ({ revision: eb.ref('revision') }))
    .where((eb) => eb.and(filter))
    .returning('id')
    .execute();
  return rows.map(({ id }) => id);
}

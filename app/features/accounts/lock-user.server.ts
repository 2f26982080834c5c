import type { Selectable } from 'kysely';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';

/**
 * Locks a user in a transaction that will delete them. Changing a unique column takes PostgreSQL's strongest
 * row lock, so no new memorial can refer to the user in the meantime.
 */
export function lockUserForDeletion(
  transaction: Database,
  id: string,
): Promise<Selectable<Tables['users']> | undefined> {
  return transaction
    .updateTable('users')
    .set({ email: `leaving:${id}` })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

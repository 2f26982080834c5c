import type { Selectable } from 'kysely';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';

/**
 * For a transaction that goes on to delete the user. Changing a unique column takes PostgreSQL's strongest
 * row lock, so no new memorial can come to refer to them meanwhile.
 */
export function lockForRemoval(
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

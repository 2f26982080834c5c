import type { Updateable } from 'kysely';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import type { Grant } from './access/authorize.server';
import type { LockedMemorial, MemorialRow } from './fields/memorial-row.server';

/** Does nothing if the id is taken, so the caller must still ask for a grant. */
export async function insertDraftMemorial(db: Database, id: string, ownerId: string): Promise<void> {
  await db
    .insertInto('memorials')
    .values({ id, owner_id: ownerId, created_at: timestamp(), updated_at: timestamp() })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
}

export function setMemorialColumns(
  transaction: Database,
  locked: LockedMemorial,
  columns: Updateable<Tables['memorials']>,
): Promise<MemorialRow> {
  return transaction
    .updateTable('memorials')
    .set(columns)
    .where('id', '=', locked.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Makes open pages load the memorial's pictures and sounds again. */
export async function noteMediaRemoval(transaction: Database, locked: LockedMemorial): Promise<void> {
  await setMemorialColumns(transaction, locked, { media_removals: locked.media_removals + 1 });
}

/** Its media must be discarded first. The database deletes its other rows with it. */
export async function deleteMemorialRow(
  transaction: Database,
  locked: LockedMemorial,
  _grant: Grant<'erase'>,
): Promise<void> {
  await transaction.deleteFrom('memorials').where('id', '=', locked.id).execute();
}

/** Call with all of the first owner's memorials locked. */
export async function transferMemorials(transaction: Database, fromId: string, toId: string): Promise<void> {
  await transaction.updateTable('memorials').set({ owner_id: toId }).where('owner_id', '=', fromId).execute();
}

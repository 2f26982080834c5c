import type { Grant } from '~/features/memorials/access/authorize.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import { unfilteredMedia, type MediaQuery } from '../queries/visible-media.server';
import { discardMedia } from './stored-files.server';

/** Deletes all of a memorial's media, in every collection, taken down or not. */
export async function discardAllMedia(
  transaction: Database,
  locked: LockedMemorial,
  _grant: Grant<'erase'>,
): Promise<void> {
  await discardMatching(transaction, locked, unfilteredMedia(transaction));
}

/** Deletes the photos and the recording of a memory that is about to be deleted. */
export async function discardMemoryMedia(
  transaction: Database,
  locked: LockedMemorial,
  memoryId: string,
): Promise<void> {
  await discardMatching(transaction, locked, unfilteredMedia(transaction).where('memory_id', '=', memoryId));
}

async function discardMatching(
  transaction: Database,
  locked: LockedMemorial,
  media: MediaQuery,
): Promise<void> {
  const rows = await media.select('id').where('memorial_id', '=', locked.id).execute();
  const ids = rows.map(({ id }) => id);
  await discardMedia(transaction, locked, ids);
}

/** Moves a memory's files into the owner's allowance. It never fails, even if that takes the owner over it. */
export async function countMemoryMediaInAllowance(
  transaction: Database,
  locked: LockedMemorial,
  memoryId: string,
): Promise<void> {
  await transaction
    .updateTable('media')
    .set({ counted: 1 })
    .where('memory_id', '=', memoryId)
    .where('memorial_id', '=', locked.id)
    .execute();
}

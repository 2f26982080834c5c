import type { Grant } from '~/features/memorials/access/authorize.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import { unfilteredMedia } from '../queries/visible-media.server';
import { discardMedia } from './stored-files.server';

/** Deletes all of a memorial's media, in every collection, taken down or not. */
export async function discardAllMedia(
  transaction: Database,
  locked: LockedMemorial,
  _grant: Grant<'erase'>,
): Promise<void> {
  const rows = await unfilteredMedia(transaction).select('id').where('memorial_id', '=', locked.id).execute();
  await discardMedia(
    transaction,
    locked,
    rows.map(({ id }) => id),
  );
}

/** Deletes the photos of a memory that is about to be deleted. */
export async function discardMemoryPhotos(
  transaction: Database,
  locked: LockedMemorial,
  memoryId: string,
): Promise<void> {
  const rows = await unfilteredMedia(transaction)
    .select('id')
    .where('memory_id', '=', memoryId)
    .where('memorial_id', '=', locked.id)
    .execute();
  await discardMedia(
    transaction,
    locked,
    rows.map(({ id }) => id),
  );
}

/** Moves a memory's photos into the owner's allowance. It never fails, even if that takes the owner over it. */
export async function countMemoryPhotosInAllowance(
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

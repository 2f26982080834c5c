import { takeMemoryPhotosOutOfAlbum } from '~/features/media/album/memory-photos-in-album.server';
import { discardMemoryMedia } from '~/features/media/storage/change-media-rows.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import { announceMemory } from '../live/announcements.server';

/** Deletes it and its replies now. Its files are deleted after the transaction commits. */
export async function removeMemory(
  transaction: Database,
  locked: LockedMemorial,
  memoryId: string,
): Promise<void> {
  await takeMemoryPhotosOutOfAlbum(transaction, locked, { memory_id: memoryId });
  await discardMemoryMedia(transaction, locked, memoryId);
  const row = await transaction
    .deleteFrom('memories')
    .where('memorial_id', '=', locked.id)
    .where('id', '=', memoryId)
    .returningAll()
    .executeTakeFirst();
  if (!row) return;
  await transaction
    .deleteFrom('memories')
    .where((eb) => eb.and({ memorial_id: locked.id, reply_to: memoryId }))
    .execute();
  await announceMemory(transaction, row, row.status);
}

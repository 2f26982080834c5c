import { discardMemoryPhotos } from '~/features/media/storage/change-media-rows.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import { announceMemory } from '../live/announcements.server';

/** Deletes the rows now. The photo files are deleted after the transaction commits. */
export async function removeMemory(
  transaction: Database,
  locked: LockedMemorial,
  memoryId: string,
): Promise<void> {
  await discardMemoryPhotos(transaction, locked, memoryId);
  const row = await transaction
    .deleteFrom('memories')
    .where('memorial_id', '=', locked.id)
    .where('id', '=', memoryId)
    .returningAll()
    .executeTakeFirst();
  if (row) await announceMemory(transaction, row, row.status);
}

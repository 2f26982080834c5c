import { discardMedia } from '~/features/media/storage/stored-files.server';
import { lockMemorialIfPresent } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';

/**
 * Permanently deletes a memorial: its rows now, and its files after the transaction commits. Its URLs stay
 * reserved.
 */
export async function eraseMemorial(transaction: Database, memorialId: string): Promise<void> {
  // The lock keeps an upload from adding a photo between the two deletes.
  if (!(await lockMemorialIfPresent(transaction, memorialId))) return;
  const media = await transaction
    .selectFrom('media')
    .select('id')
    .where('memorial_id', '=', memorialId)
    .execute();
  await discardMedia(
    transaction,
    media.map(({ id }) => id),
  );
  await transaction.deleteFrom('memorials').where('id', '=', memorialId).execute();
}

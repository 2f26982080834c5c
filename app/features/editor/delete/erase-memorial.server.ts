import { discardAllMedia } from '~/features/media/storage/change-media-rows.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import { deleteMemorialRow } from '~/features/memorials/write-memorial-row.server';
import type { Database } from '~/platform/database/database.server';

/**
 * Permanently deletes a memorial: its rows now, and its files after the transaction commits. Its URLs stay
 * reserved.
 */
export async function eraseMemorial(db: Database, grant: Grant<'erase'>): Promise<void> {
  await changeMemorialIfPresent(db, grant, async (transaction, locked) => {
    await discardAllMedia(transaction, locked, grant);
    await deleteMemorialRow(transaction, locked, grant);
  });
}

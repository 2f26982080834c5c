import { eraseLetters } from '~/features/journal/letters/erase-letters.server';
import { discardAllMedia } from '~/features/media/storage/change-media-rows.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import { deleteMemorialRow } from '~/features/memorials/write-memorial-row.server';
import type { Database } from '~/platform/database/database.server';

/**
 * Permanently deletes a memorial: its rows now, and its files after the transaction commits. Its URLs stay
 * reserved. Its owner's letters go with it, and anyone else keeps theirs.
 */
export async function eraseMemorial(db: Database, grant: Grant<'erase'>): Promise<void> {
  await changeMemorialIfPresent(db, grant, async (transaction, locked) => {
    await discardAllMedia(transaction, locked, grant);
    await eraseLetters(transaction, { user_id: locked.owner_id, memorial_id: locked.id });
    await deleteMemorialRow(transaction, locked, grant);
  });
}

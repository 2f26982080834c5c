import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { memorialFromRow } from '~/features/memorials/fields/memorial-row.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import type { Database } from '~/platform/database/database.server';

/** Makes an open wall wait for approval. Returns false, and changes nothing, if it was not open. */
export function requireApproval(db: Database, grant: Grant<'edit'>): Promise<boolean> {
  return changeMemorial(db, grant, async (transaction, locked) => {
    if (memorialFromRow(locked).guestPosts !== 'open') return false;
    await setMemorialColumns(transaction, locked, { guest_posts: 'approve', revision: locked.revision + 1 });
    return true;
  });
}

import type { Grant } from '~/features/memorials/access/authorize.server';
import { lockMemorialIfPresent, lockMemorial } from '~/features/memorials/fields/memorial-row.server';
import { restoreDays } from '~/features/memorials/restore-period';
import { day, timestamp } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';

/** A soft delete: hides the memorial from everyone. Nothing is erased until the restore period has passed. */
export async function deleteMemorial({ db }: Platform, { memorial }: Grant<'own'>): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const row = await lockMemorial(transaction, memorial.id);
    if (row.deleted_at) return;
    await transaction
      .updateTable('memorials')
      .set({ deleted_at: timestamp() })
      .where('id', '=', row.id)
      .execute();
  });
}

/** Returns false when the restore period has passed or the memorial has been erased. */
export function restoreMemorial({ db }: Platform, { memorial }: Grant<'restore'>): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const row = await lockMemorialIfPresent(transaction, memorial.id);
    if (!row || (row.deleted_at && row.deleted_at <= restoreCutoff())) return false;
    await transaction.updateTable('memorials').set({ deleted_at: null }).where('id', '=', row.id).execute();
    return true;
  });
}

/** What was deleted at or before this time can no longer be restored. */
export function restoreCutoff(): string {
  return timestamp(-restoreDays * day);
}

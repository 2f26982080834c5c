import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial, changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import { restoreCutoff } from '~/features/memorials/restore-period';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import { latestTime } from '~/platform/clock/steady-time.server';
import type { Platform } from '~/platform/platform.server';

/** A soft delete: hides the memorial from everyone. Nothing is erased until the restore period has passed. */
export async function deleteMemorial({ db }: Platform, grant: Grant<'own'>): Promise<void> {
  await changeMemorial(db, grant, async (transaction, locked) => {
    if (!locked.deleted_at)
      await setMemorialColumns(transaction, locked, { deleted_at: await latestTime(transaction) });
  });
}

/** Returns false when the restore period has passed or the memorial has been erased. */
export async function restoreMemorial({ db }: Platform, grant: Grant<'restore'>): Promise<boolean> {
  const restored = await changeMemorialIfPresent(db, grant, async (transaction, locked) => {
    if (locked.deleted_at && locked.deleted_at <= restoreCutoff()) return false;
    await setMemorialColumns(transaction, locked, { deleted_at: null });
    return true;
  });
  return restored ?? false;
}

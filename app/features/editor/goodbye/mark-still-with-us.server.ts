import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import type { Platform } from '~/platform/platform.server';

/** Makes a memorial a living pet's page, which is also how a goodbye is undone. The privacy stays as it is. */
export function markStillWithUs({ db }: Platform, grant: Grant<'edit'>): Promise<void> {
  return changeMemorial(db, grant, async (transaction, locked) => {
    if (locked.phase === 'living') return;
    await setMemorialColumns(transaction, locked, {
      phase: 'living',
      death_date: null,
      revision: locked.revision + 1,
    });
  });
}

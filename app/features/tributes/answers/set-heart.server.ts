import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { isInList } from '~/features/memorials/queries/visible-memories.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Platform } from '~/platform/platform.server';
import { announceAnswer } from '../live/announcements.server';

/** Returns false if there is no such memory on the wall. */
export function setHeart(
  { db }: Platform,
  grant: Grant<'moderate'>,
  memoryId: string,
  isLoved: boolean,
): Promise<boolean> {
  return changeMemorial(db, grant, async (transaction, locked) => {
    if (!isUuid(memoryId)) return false;
    const row = await transaction
      .updateTable('memories')
      .set({ loved: isLoved ? 1 : 0 })
      .where((eb) => eb.and({ id: memoryId, memorial_id: locked.id, status: 'approved' }))
      .where(isInList('wall'))
      .returning('id')
      .executeTakeFirst();
    if (row) await announceAnswer(transaction, locked.id, memoryId);
    return row !== undefined;
  });
}

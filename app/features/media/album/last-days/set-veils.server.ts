import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { noteMediaRemoval } from '~/features/memorials/write-memorial-row.server';
import type { Platform } from '~/platform/platform.server';
import { picturesOf } from '../../queries/visible-media.server';
import { maxLastDaysPictures } from './last-days';

/** An id that is not of a picture in this album is ignored. */
export async function setVeils(
  { db }: Platform,
  grant: Grant<'arrangeMedia'>,
  mediaIds: string[],
  isVeiled: boolean,
): Promise<void> {
  const ids = mediaIds.filter(isUuid).slice(0, maxLastDaysPictures);
  if (ids.length === 0) return;
  await changeMemorial(db, grant, async (transaction, locked) => {
    if (isVeiled) await noteMediaRemoval(transaction, locked);
    await transaction
      .updateTable('media')
      .set({ veiled: isVeiled ? 1 : 0 })
      .where('id', 'in', picturesOf(transaction, grant).select('id').where('id', 'in', ids))
      .execute();
  });
}

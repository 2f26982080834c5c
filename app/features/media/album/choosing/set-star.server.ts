import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import type { Platform } from '~/platform/platform.server';
import { findInAlbum } from '../editing/main-photo.server';

/** Resolves to false if the album has no such photo or video. */
export function setStar(
  { db }: Platform,
  grant: Grant<'arrangeMedia'>,
  mediaId: string,
  starred: boolean,
): Promise<boolean> {
  return changeMemorial(db, grant, async (transaction) => {
    const row = await findInAlbum(transaction, grant, mediaId);
    if (!row || row.kind === 'audio') return false;
    await transaction
      .updateTable('media')
      .set({ starred: starred ? 1 : 0 })
      .where('id', '=', mediaId)
      .execute();
    return true;
  });
}

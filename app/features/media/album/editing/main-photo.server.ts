import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { MediaRow } from '../../media-item-from-row.server';
import { albumMedia } from '../../queries/visible-media.server';

/** Resolves to false for a photo from the last days, which is refused. */
export async function makeMainPhoto(
  { db }: Platform,
  grant: Grant<'arrangeMedia'>,
  photoId: string,
): Promise<boolean> {
  return changeMemorial(db, grant, async (transaction, locked) => {
    const row = await findInAlbum(transaction, grant, photoId);
    if (row?.veiled) return false;
    if (row?.kind === 'photo') await setMemorialColumns(transaction, locked, { cover_id: photoId });
    return true;
  });
}

export function findInAlbum(
  db: Database,
  grant: Grant<'arrangeMedia'>,
  mediaId: string,
): Promise<MediaRow | undefined> {
  return albumMedia(db, grant).selectAll().where('id', '=', mediaId).executeTakeFirst();
}

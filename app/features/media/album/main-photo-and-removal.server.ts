import type { Grant } from '~/features/memorials/access/authorize.server';
import { lockMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { MediaRow } from '../media-item-from-row.server';
import { discardMedia } from '../storage/stored-files.server';

export async function removeFromAlbum(
  { db }: Platform,
  grant: Grant<'arrangeMedia'>,
  photoId: string,
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const { id, cover_id } = await lockMemorial(transaction, grant.memorial.id);
    if (!(await findInAlbum(transaction, grant, photoId))) return;
    if (cover_id === photoId)
      await transaction.updateTable('memorials').set({ cover_id: null }).where('id', '=', id).execute();
    await discardMedia(transaction, [photoId]);
  });
}

export const veiledMainPhotoMessage =
  'A photo from the last days cannot be the main photo. Remove its veil in the album first.';

/** Resolves to false for a photo from the last days, which is refused. */
export async function makeMainPhoto(
  { db }: Platform,
  grant: Grant<'arrangeMedia'>,
  photoId: string,
): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const { id } = await lockMemorial(transaction, grant.memorial.id);
    const row = await findInAlbum(transaction, grant, photoId);
    if (row?.veiled) return false;
    if (row?.kind === 'photo')
      await transaction.updateTable('memorials').set({ cover_id: photoId }).where('id', '=', id).execute();
    return true;
  });
}

export function findInAlbum(
  db: Database,
  grant: Grant<'arrangeMedia'>,
  mediaId: string,
): Promise<MediaRow | undefined> {
  return db
    .selectFrom('media')
    .selectAll()
    .where('memorial_id', '=', grant.memorial.id)
    .where('memory_id', 'is', null)
    .where('taken_down', '=', 0)
    .where('id', '=', mediaId)
    .executeTakeFirst();
}

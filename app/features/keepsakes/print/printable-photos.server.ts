import { bestPictures } from '~/features/media/best/best-pictures.server';
import type { MediaItem } from '~/features/media/media-item';
import { mediaItemFrom } from '~/features/media/media-item-from-row.server';
import { mainPhotoOf } from '~/features/media/queries/main-photos.server';
import { picturesOf, type MediaQuery } from '~/features/media/queries/visible-media.server';
import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';

export function printablePhotos(db: Database, grant: ReadGrant): MediaQuery {
  return picturesOf(db, grant).where('kind', '=', 'photo').where('veiled', '=', 0);
}

/** Those that are offered for a card, a frame or a cover. */
export function offeredPhotos(db: Database, grant: ReadGrant): Promise<MediaItem[]> {
  return bestPictures(db, grant, { count: 48, stillsOnly: true });
}

/** The photo that is printed until another is chosen. */
export async function defaultPhoto(db: Database, grant: ReadGrant): Promise<MediaItem | null> {
  const main = await findPrintablePhoto(db, grant, (await mainPhotoOf(db, grant))?.id);
  return main ?? (await offeredPhotos(db, grant))[0] ?? null;
}

export async function findPrintablePhoto(
  db: Database,
  grant: ReadGrant,
  id?: string | null,
): Promise<MediaItem | null> {
  // PostgreSQL refuses some text, such as NUL, that an address can hold.
  if (!id || !/^[\w-]+$/.test(id)) return null;
  const row = await printablePhotos(db, grant).selectAll().where('id', '=', id).executeTakeFirst();
  return row ? mediaItemFrom(row) : null;
}

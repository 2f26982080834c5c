import { bestPictures } from '~/features/media/best/best-pictures.server';
import type { MediaItem } from '~/features/media/media-item';
import { mediaItemFrom } from '~/features/media/media-item-from-row.server';
import { mainPhotoOf } from '~/features/media/queries/main-photos.server';
import { picturesOf } from '~/features/media/queries/visible-media.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { petOf } from '~/features/memorials/memorial';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { PrintContent } from './printed-keepsake';
import { qrCodeOf } from './qr-code.server';

const offeredPhotos = 48;

/** `photoId` may be any photo in the album that is not veiled, whether or not it is among the best. */
export async function readPrintContent(
  platform: Platform,
  grant: Grant<'edit'>,
  photoId: string | null,
): Promise<PrintContent> {
  const { db } = platform;
  const [best, main, chosen] = await Promise.all([
    bestPictures(db, grant, { count: offeredPhotos, stillsOnly: true }),
    mainPhotoOf(db, grant).then((photo) => printablePhoto(db, grant, photo?.id)),
    printablePhoto(db, grant, photoId),
  ]);
  const mainPhoto = main ?? best[0] ?? null;
  const offered = [mainPhoto, ...best, chosen].filter((photo) => photo !== null);
  return {
    pet: petOf(grant.memorial),
    code: await qrCodeOf(platform, grant),
    mainPhoto,
    photo: chosen ?? mainPhoto,
    photos: [...new Map(offered.map((photo) => [photo.id, photo])).values()],
  };
}

async function printablePhoto(
  db: Database,
  grant: Grant<'edit'>,
  id?: string | null,
): Promise<MediaItem | null> {
  // PostgreSQL refuses some text, such as NUL, that an address can hold.
  if (!id || !/^[\w-]+$/.test(id)) return null;
  const photos = picturesOf(db, grant).where('kind', '=', 'photo').where('veiled', '=', 0);
  const row = await photos.selectAll().where('id', '=', id).executeTakeFirst();
  return row ? mediaItemFrom(row) : null;
}

import { inAlbumOrder } from '~/features/media/album/album-order.server';
import { mediaItemFrom } from '~/features/media/media-item-from-row.server';
import { mainPhotoOf } from '~/features/media/queries/main-photos.server';
import { picturesOf } from '~/features/media/queries/visible-media.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { petOf } from '~/features/memorials/memorial';
import type { Platform } from '~/platform/platform.server';
import { bookLimits, type PrintContent, type PrintedKeepsake } from './printed-keepsake';
import { qrCodeOf } from './qr-code.server';
import { readBookContent } from './read-book-content.server';

export async function readPrintContent(
  platform: Platform,
  grant: Grant<'edit'>,
  keepsake: PrintedKeepsake,
): Promise<PrintContent> {
  const { memorial } = grant;
  const printable = picturesOf(platform.db, grant).where('kind', '=', 'photo').where('veiled', '=', 0);
  const [rows, { count }, main] = await Promise.all([
    inAlbumOrder(printable).selectAll().limit(bookLimits.photos).execute(),
    printable.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow(),
    mainPhotoOf(platform.db, grant),
  ]);
  const printableMain = main && (await printable.select('id').where('id', '=', main.id).executeTakeFirst());
  const photos = rows.map(mediaItemFrom);
  return {
    pet: petOf(memorial),
    code: await qrCodeOf(platform, grant),
    mainPhoto: printableMain ? main : (photos[0] ?? null),
    photos,
    book: keepsake === 'book' ? await readBookContent(platform, grant, count - photos.length) : null,
  };
}

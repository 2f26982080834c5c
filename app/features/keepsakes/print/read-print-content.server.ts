import type { Grant } from '~/features/memorials/access/authorize.server';
import { petOf } from '~/features/memorials/memorial';
import { inLanguage } from '~/lib/language/in-language.server';
import type { Platform } from '~/platform/platform.server';
import { cardMessagesFor } from './card-occasions';
import { defaultPhoto, findPrintablePhoto, offeredPhotos } from './printable-photos.server';
import type { PrintContent } from './printed-keepsake';
import { qrCodeOf } from './qr-code.server';

/** `photoId` may be any photo in the album that is not veiled, whether or not it is among the best. */
export async function readPrintContent(
  platform: Platform,
  grant: Grant<'edit'>,
  photoId: string | null,
): Promise<PrintContent> {
  const { db } = platform;
  const [best, mainPhoto, chosen] = await Promise.all([
    offeredPhotos(db, grant),
    defaultPhoto(db, grant),
    findPrintablePhoto(db, grant, photoId),
  ]);
  const offered = [mainPhoto, ...best, chosen].filter((photo) => photo !== null);
  return {
    pet: petOf(grant.memorial),
    cardMessages: inLanguage(grant.memorial.language, () => cardMessagesFor(grant.memorial)),
    code: await qrCodeOf(platform, grant),
    mainPhoto,
    photo: chosen ?? mainPhoto,
    photos: [...new Map(offered.map((photo) => [photo.id, photo])).values()],
  };
}

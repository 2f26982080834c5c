import { t } from '@lingui/core/macro';

/** The variant that a visitor saves or shares. */
export const jpegVariant = 'photo.jpg';

/** Such as Bella-3f2a91.jpg. The name that a photo was uploaded under is for its owners only. */
export function savedPhotoName(petName: string, mediaId: string): string {
  return `${nameForFile(petName) || t({ message: `photo`, context: 'file name', comment: 'A file name, without its extension' })}-${mediaId.slice(0, 6)}.jpg`;
}

/** A pet's name in letters, digits and hyphens alone. It may be empty. */
export function nameForFile(petName: string): string {
  const letters = Array.from(petName.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim()).slice(0, 40);
  return letters.join('').replace(/ /g, '-');
}

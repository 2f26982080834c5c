import { picture } from './photos';
import { exifBlock, tiffFile, withExifBlock } from './tiff';

/** The EXIF that an iPhone writes into the still of a Live Photo. */
export function livePhotoExif(id: string) {
  const makerNote = tiffFile([{ 0x01: 14, 0x11: id }], Buffer.from('Apple iOS\0\0\x01MM', 'latin1'));
  return exifBlock({ 0x10f: 'Apple' }, { 0x927c: makerNote });
}

/** A 640 by 480 JPEG with Apple's content identifier. Each `seed` gives another color, and so another file. */
export async function livePhotoStill(id: string, seed = 0) {
  const color = `rgb(${[97, 57, 31].map((step) => (120 + seed * step) % 256).join()})`;
  return withExifBlock(await picture({ color }).jpeg().toBuffer(), livePhotoExif(id));
}

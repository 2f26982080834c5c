import { widthBeforeRotating } from './renditions/sizes';
import type { PhotoFormat } from './sniff-format';

/** What decides how much memory a photo takes to decode. */
export interface PhotoShape {
  format: PhotoFormat;
  /** The size of one frame, after orientation is applied. */
  width: number;
  height: number;
  frames: number;
  /** For each pixel that the decoder holds at once. Zero if it reads the picture a few rows at a time. */
  heldBytesPerPixel: number;
  fileBytes: number;
  /** Of the file, in order to mend it or to take a picture out of it. */
  copiedBytes: number;
  /** Its colors are converted outside libvips, on the picture at the size of the widest rendition. */
  convertsColor: boolean;
}

/** An estimate, in bytes, of what it takes to decode the photo and make renditions up to `width` wide. */
export function photoMemory(photo: PhotoShape, width: number, rotation = 0): number {
  const scaledWidth = Math.min(widthBeforeRotating(photo, width, rotation), photo.width);
  const renditionPixels = (scaledWidth ** 2 * photo.height) / photo.width;
  const decoding = photo.width * photo.height * photo.heldBytesPerPixel + photo.width * 2000;
  // An animation is encoded frame by frame, unless it is rotated.
  const encoding = renditionPixels * (12 + photo.frames * (rotation ? 6 : 1));
  // libheif itself, its copy of the file, and the picture once it has been narrowed.
  const heic = photo.format === 'heic' ? 10e6 + photo.fileBytes + scaledWidth * photo.height * 3 : 0;
  const converting = photo.convertsColor ? renditionPixels * 24 : 0;
  return 1.5 * photo.fileBytes + photo.copiedBytes + decoding + converting + encoding + heic;
}

import type { Crop, Size } from '~/features/media/framing/frame';
import { photoWidths, renditionHeight } from '~/features/media/photo/renditions/sizes';

export const printPixelsPerPoint = 300 / 72;

/** The most pixels that print can have of a photo, or of a part of it. Print uses the largest rendition. */
export function printablePixels(photo: Size, crop?: Crop): Size {
  const width = Math.max(...photoWidths(photo.width, photo.height));
  const height = renditionHeight(photo.width, photo.height, width);
  return { width: width * (crop?.width ?? 1), height: height * (crop?.height ?? 1) };
}

import type { OpenPhoto } from '../open-photo.server';
import { rethrowDecodingError } from '../unusable-photo';
import { renditionHeight } from './sizes';

export type Rendition = { width: number; height: number; data: Buffer };

/** A WebP rendition. sharp writes no EXIF, XMP or profile unless asked, which removes the GPS location. */
export async function makeRendition({ header, pixels }: OpenPhoto, wanted: number): Promise<Rendition> {
  const width = Math.min(wanted, header.width);
  const height = renditionHeight(header.width, header.height, width);
  const data = await pixels()
    .resize(width, height, { fit: 'fill' })
    .webp(webpSettings(width, header.frames))
    .toBuffer()
    .catch(rethrowDecodingError);
  return { width, height, data };
}

/**
 * Narrow renditions are compressed harder: phones fetch them first, and show two or three of their pixels per
 * CSS pixel.
 */
export function webpSettings(width: number, frames: number): { quality: number; effort: number } {
  if (frames > 1) return { quality: 80, effort: 1 };
  return width <= 480 ? { quality: 72, effort: 5 } : { quality: 80, effort: 3 };
}

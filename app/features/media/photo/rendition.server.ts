import type { OpenPhoto } from './open-photo.server';
import { blameDecodingFailure } from './refusal';
import { copyHeight } from './sizes';

export type Rendition = { width: number; height: number; data: Buffer };

/** A WebP copy. sharp writes no EXIF, XMP or profile unless asked, which is what drops the location. */
export async function makeRendition({ header, pixels }: OpenPhoto, wanted: number): Promise<Rendition> {
  const width = Math.min(wanted, header.width);
  const height = copyHeight(header.width, header.height, width);
  const data = await pixels()
    .resize(width, height, { fit: 'fill' })
    .webp(webpSettings(width, header.frames))
    .toBuffer()
    .catch(blameDecodingFailure);
  return { width, height, data };
}

/** Narrow copies are what a phone fetches first, and it packs two or three of their pixels into one of its own. */
export function webpSettings(width: number, frames: number): { quality: number; effort: number } {
  if (frames > 1) return { quality: 80, effort: 1 };
  return width <= 480 ? { quality: 72, effort: 5 } : { quality: 80, effort: 3 };
}

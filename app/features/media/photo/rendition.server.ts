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
    .webp({ quality: 80, effort: header.frames > 1 ? 1 : 3 })
    .toBuffer()
    .catch(blameDecodingFailure);
  return { width, height, data };
}

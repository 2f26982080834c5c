import type { Sharp } from 'sharp';
import { decodeBmp } from './bmp.server';
import { decodeToSrgb } from './color/decode-to-srgb.server';
import { decodeHeic } from './heic/decode-heic.server';
import { isTruncated } from './is-truncated';
import { isCutShort, withEndMarker } from './jpeg/end-marker.server';
import { type PhotoHeader, readHeader } from './read-header.server';
import { loadSharp } from './sharp.server';
import { UnusablePhoto } from './unusable-photo';

/** `pixels` starts a new pipeline that yields the upright picture in sRGB. */
export type OpenPhoto = { header: PhotoHeader; pixels: () => Sharp };

/**
 * `maxRenditionWidth` gives the widest rendition that will be made. A HEIC, or a picture whose colors must be
 * converted, is scaled down to it as soon as it is decoded. `isNew` refuses a JPEG that can be shown only in part.
 */
export async function openPhoto(
  file: Buffer,
  maxRenditionWidth: (width: number, height: number) => number,
  { isNew = false } = {},
): Promise<OpenPhoto> {
  const header = await readHeader(file);
  if (isTruncated(file, header.format)) throw new UnusablePhoto({ reason: 'damaged' });
  if (header.format === 'bmp') return { header, pixels: await decodeBmp(file) };

  const { data, format, options } = header.source;
  if (isNew && format === 'jpeg' && (await isCutShort(data))) throw new UnusablePhoto({ reason: 'damaged' });
  const maxWidth = maxRenditionWidth(header.width, header.height);
  if (header.colorSpace && format !== 'heic')
    return { header, pixels: await decodeToSrgb(file, header.colorSpace, maxWidth) };

  const readable =
    format === 'heic'
      ? await decodeHeic(file, header, maxWidth)
      : format === 'jpeg'
        ? await withEndMarker(data)
        : data;
  const sharp = await loadSharp();
  const animated = header.frames > 1;
  const pixels = (): Sharp => {
    // The default, which fails on warnings, rejects valid JPEGs from some Samsung phones.
    const image = sharp(readable, { failOn: 'error', animated, autoOrient: !animated, ...options });
    // sharp works on 16-bit color in Display P3 and would write those numbers out as if they were sRGB.
    return header.sixteenBitColor ? image.pipelineColorspace('srgb') : image;
  };
  return { header, pixels };
}

import type { Sharp } from 'sharp';
import { decodeBmp } from './bmp.server';
import { decodeHeic } from './heic/decode-heic.server';
import { isTruncated } from './is-truncated';
import { type PhotoHeader, readHeader } from './read-header.server';
import { loadSharp } from './sharp.server';
import { UnusablePhoto } from './unusable-photo';

/** `pixels` starts a new pipeline that yields the upright picture in sRGB. */
export type OpenPhoto = { header: PhotoHeader; pixels: () => Sharp };

/**
 * `maxRenditionWidth` gives the widest rendition that will be made. A HEIC is scaled down to it as soon as it
 * is decoded.
 */
export async function openPhoto(
  file: Buffer,
  maxRenditionWidth: (width: number, height: number) => number,
): Promise<OpenPhoto> {
  const header = await readHeader(file);
  if (isTruncated(file, header.format)) throw new UnusablePhoto({ reason: 'damaged' });
  if (header.format === 'bmp') return { header, pixels: await decodeBmp(file) };

  const readable =
    header.format === 'heic'
      ? await decodeHeic(file, header, maxRenditionWidth(header.width, header.height))
      : file;
  const sharp = await loadSharp();
  const animated = header.frames > 1;
  const pixels = (): Sharp => {
    // The default, which fails on warnings, rejects valid JPEGs from some Samsung phones.
    const image = sharp(readable, { failOn: 'error', animated, autoOrient: !animated });
    // sharp works on 16-bit color in Display P3 and would write those numbers out as if they were sRGB.
    return header.sixteenBitColor ? image.pipelineColorspace('srgb') : image;
  };
  return { header, pixels };
}

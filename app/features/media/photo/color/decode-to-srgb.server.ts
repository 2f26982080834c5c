import type { Sharp } from 'sharp';
import { loadSharp } from '../sharp.server';
import { rethrowDecodingError } from '../unusable-photo';
import type { ColorSpace } from './color-space';
import { srgbConverter } from './convert-to-srgb';

/** Decodes an AVIF or a PNG once, at most `maxWidth` wide, and returns a function that starts a pipeline on it. */
export async function decodeToSrgb(file: Buffer, space: ColorSpace, maxWidth: number): Promise<() => Sharp> {
  const sharp = await loadSharp();
  const { data, info } = await sharp(file, { failOn: 'error', autoOrient: true, ignoreIcc: true })
    .resize({ width: maxWidth, withoutEnlargement: true })
    .toColorspace('rgb16')
    .raw({ depth: 'ushort' })
    .toBuffer({ resolveWithObject: true })
    .catch(rethrowDecodingError);
  const { width, height, channels } = info;
  const pixels = Buffer.alloc(width * height * channels);
  srgbConverter(space, 16)(new Uint16Array(data.buffer, data.byteOffset, pixels.length), pixels, channels);
  return () => sharp(pixels, { raw: { width, height, channels } });
}

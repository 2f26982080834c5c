import type { OpenPhoto } from '../open-photo.server';
import { loadSharp } from '../sharp.server';
import { webpSettings, type Rendition } from './make-rendition.server';
import { renditionHeight } from './sizes';

/**
 * Rotates each frame separately, because sharp holds an animation as one tall strip and cannot rotate that.
 */
export async function makeRotatedRendition(
  { header, pixels }: OpenPhoto,
  width: number,
  rotation: number,
): Promise<Rendition> {
  const sharp = await loadSharp();
  const sideways = rotation % 180 !== 0;
  const height = sideways
    ? renditionHeight(header.height, header.width, width)
    : renditionHeight(header.width, header.height, width);
  const before = sideways ? { width: height, height: width } : { width, height };

  const { delay, loop } = await pixels().metadata();
  const { data: strip, info } = await pixels()
    .resize({ ...before, fit: 'fill' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { channels } = info;
  const frameBytes = width * height * channels;
  for (let start = 0; start < strip.length; start += frameBytes) {
    const frame = sharp(strip.subarray(start, start + frameBytes), { raw: { ...before, channels } });
    (await frame.rotate(rotation).raw().toBuffer()).copy(strip, start);
  }

  const animated = header.frames > 1;
  const raw = { width, height: height * header.frames, channels, ...(animated && { pageHeight: height }) };
  const data = await sharp(strip, { raw })
    .webp({ ...webpSettings(width, header.frames), ...(animated && { delay, loop }) })
    .toBuffer();
  return { width, height, data };
}

import { crc32, deflateSync } from 'node:zlib';
import type { PhotoHeader } from '../read-header.server';
import { loadSharp } from '../sharp.server';
import { HeicImage } from './libheif.server';
import { readBands } from './read-bands.server';

const PNG_HEADER_BYTES = 33;

/**
 * The picture as an upright, uncompressed PNG at most `maxWidth` wide, with the HEIC's color profile. It is never held
 * at full size: each band is narrowed as it is decoded, and the height is reduced last so that no seam shows.
 */
export async function decodeHeic(file: Buffer, header: PhotoHeader, maxWidth: number): Promise<Buffer> {
  const sharp = await loadSharp();
  const image = new HeicImage(file);
  try {
    const { size } = image;
    const width = Math.min(maxWidth, size.width);
    const narrowed = Buffer.alloc(width * size.height * size.channels);
    let filled = 0;
    for (const { data, height } of readBands(image)) {
      const band = sharp(data, { raw: { ...size, height } }).resize(width, height, { fit: 'fill' });
      filled += (await band.raw().toBuffer()).copy(narrowed, filled);
    }
    const png = await sharp(narrowed, { raw: { ...size, width } })
      .resize(width, Math.max(1, Math.round((size.height * width) / size.width)), { fit: 'fill' })
      .png({ compressionLevel: 0 })
      .toBuffer();
    return header.icc ? withProfile(png, header.icc) : png;
  } finally {
    image.close();
  }
}

/** sharp can convert to a profile but cannot just label pixels with one. */
function withProfile(png: Buffer, icc: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from('iCCPicc\0\0', 'latin1'), deflateSync(icc)]);
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 4);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), chunk, png.subarray(PNG_HEADER_BYTES)]);
}

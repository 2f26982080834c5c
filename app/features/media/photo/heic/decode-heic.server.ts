import { crc32, deflateSync } from 'node:zlib';
import { isHdr } from '../color/color-space';
import { srgbConverter } from '../color/convert-to-srgb';
import type { PhotoHeader } from '../read-header.server';
import { loadSharp } from '../sharp.server';
import { HeicImage } from './libheif.server';
import { readBands } from './read-bands.server';

const PNG_HEADER_BYTES = 33;

/**
 * The picture as an upright, uncompressed PNG about `maxWidth` wide, in sRGB or with the HEIC's color profile. It is never
 * held at full size: each band is narrowed as it is decoded, and the height is reduced last so that no seam shows.
 */
export async function decodeHeic(file: Buffer, header: PhotoHeader, maxWidth: number): Promise<Buffer> {
  const sharp = await loadSharp();
  const { colorSpace, icc, orientation: { turn = 0, mirrored = false } = {} } = header;
  // Eight bits of HDR would show steps in a sky.
  const image = new HeicImage(file, { keepDepth: colorSpace !== undefined && isHdr(colorSpace) });
  try {
    const { size, bits } = image;
    const width = Math.min(Math.ceil((maxWidth * size.width) / header.width), size.width);
    const convert = colorSpace && srgbConverter(colorSpace, bits);
    const narrowed = Buffer.alloc(width * size.height * size.channels);
    let filled = 0;
    for (const { data, height } of readBands(image)) {
      const band = await narrow(data, { ...size, height }, width, bits);
      if (convert) convert(band, narrowed.subarray(filled), size.channels);
      else narrowed.set(band, filled);
      filled += band.length;
    }
    const png = await sharp(narrowed, { raw: { ...size, width } })
      .resize(width, Math.max(1, Math.round((size.height * width) / size.width)), { fit: 'fill' })
      .png({ compressionLevel: 0 })
      .toBuffer();
    // sharp mirrors before it turns, so after a quarter turn it is top and bottom that must be swapped.
    const upright = header.orientation
      ? await sharp(png)
          .flop(mirrored && turn % 180 === 0)
          .flip(mirrored && turn % 180 !== 0)
          .rotate(turn)
          .png({ compressionLevel: 0 })
          .toBuffer()
      : png;
    return icc && !convert ? withProfile(upright, icc) : upright;
  } finally {
    image.close();
  }
}

async function narrow(
  band: Buffer,
  raw: HeicImage['size'],
  width: number,
  bits: number,
): Promise<Uint8Array | Uint16Array> {
  const sharp = await loadSharp();
  if (bits === 8) return sharp(band, { raw }).resize(width, raw.height, { fit: 'fill' }).raw().toBuffer();
  const asSamples = ({ buffer, byteOffset, length }: Buffer): Uint16Array =>
    new Uint16Array(buffer, byteOffset, length / 2);
  const narrowed = await sharp(asSamples(band), { raw })
    .resize(width, raw.height, { fit: 'fill' })
    .toColorspace('rgb16')
    .raw({ depth: 'ushort' })
    .toBuffer();
  return asSamples(narrowed);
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

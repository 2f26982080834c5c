import { crc32, deflateSync } from 'node:zlib';
import type { PhotoHeader } from './read-header.server';
import { loadSharp } from './sharp.server';
import { UnusablePhoto } from './unusable-photo';
import { decodeInWorker } from './workers.server';

type Decoded = { width: number; height: number; data: Uint8ClampedArray };

const DAMAGE = /HEIF processing error|HEIF image not found/;
const PNG_HEADER_BYTES = 33;

/** The picture as an upright, uncompressed PNG at most `width` wide, with the HEIC's color profile. */
export async function decodeHeic(file: Buffer, header: PhotoHeader, width: number): Promise<Buffer> {
  const decoded = await decodeInWorker<Decoded>('heic-decode', { buffer: file }).catch((error: unknown) => {
    const damaged = error instanceof Error && DAMAGE.test(error.message);
    throw damaged ? new UnusablePhoto({ reason: 'damaged' }, error) : error;
  });
  const sharp = await loadSharp();
  const png = await sharp(decoded.data, {
    raw: { width: decoded.width, height: decoded.height, channels: 4 },
  })
    .resize({ width, withoutEnlargement: true })
    .png({ compressionLevel: 0 })
    .toBuffer();
  return header.icc ? withProfile(png, header.icc) : png;
}

/** heic-decode drops the profile, and sharp can convert to a profile but cannot just label pixels with one. */
function withProfile(png: Buffer, icc: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from('iCCPicc\0\0', 'latin1'), deflateSync(icc)]);
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 4);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), chunk, png.subarray(PNG_HEADER_BYTES)]);
}

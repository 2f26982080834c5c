import decode from 'decode-bmp';
import type { Sharp } from 'sharp';
import { loadSharp } from './sharp.server';
import { UnusablePhoto } from './unusable-photo';

const PLAIN_HEADER_BYTES = 54;
const UNCOMPRESSED = 0;
const BIT_FIELDS = 3;
const BGR_MASKS = '0000ff0000ff0000ff000000';

type BmpLayout = { width: number; height: number; depth: number; topDown: boolean };

export function readBmpLayout(file: Buffer): BmpLayout {
  if (file.length < PLAIN_HEADER_BYTES) throw new UnusablePhoto({ reason: 'damaged' });
  const width = file.readInt32LE(18);
  const height = file.readInt32LE(22);
  const depth = file.readUInt16LE(28);
  if (width <= 0 || height === 0) throw new UnusablePhoto({ reason: 'damaged' });

  // decode-bmp ignores compression and channel masks, so any other kind would come out as noise.
  const compression = file.readUInt32LE(30);
  const readable =
    compression === BIT_FIELDS
      ? depth === 32 && file.toString('hex', 54, 66) === BGR_MASKS
      : compression === UNCOMPRESSED && [1, 2, 4, 8, 24, 32].includes(depth);
  if (!readable) throw new UnusablePhoto({ reason: 'not-an-image' });
  return { width, height: Math.abs(height), depth, topDown: height < 0 };
}

/** Decodes once, and returns a function that starts a pipeline on the pixels. */
export async function decodeBmp(file: Buffer): Promise<() => Sharp> {
  const layout = readBmpLayout(file);
  const { data } = decode(plainBmp(file, layout));
  const sharp = await loadSharp();
  const raw = { width: layout.width, height: layout.height, channels: 4 } as const;
  // Many programs leave the fourth byte at zero, which means unused, not invisible.
  const alphaUnused = layout.depth === 32 && (await sharp(data, { raw }).stats()).channels[3]?.max === 0;
  const pixels = alphaUnused ? await sharp(data, { raw }).removeAlpha().raw().toBuffer() : data;
  return () => sharp(pixels, { raw: { ...raw, channels: alphaUnused ? 3 : 4 } }).flip(layout.topDown);
}

/** The only layout that decode-bmp reads: a positive height, then palette and rows with no gap between. */
function plainBmp(file: Buffer, { width, height, depth }: BmpLayout): Buffer {
  const colors = depth > 8 ? 0 : file.readUInt32LE(46) || 2 ** depth;
  const paletteStart = 14 + file.readUInt32LE(14);
  const paletteEnd = paletteStart + colors * 4;
  const rowsStart = file.readUInt32LE(10);
  const rowsEnd = rowsStart + Math.ceil((width * depth) / 32) * 4 * height;
  if (paletteEnd > rowsStart || rowsEnd > file.length) throw new UnusablePhoto({ reason: 'damaged' });

  const plain = Buffer.concat([
    file.subarray(0, PLAIN_HEADER_BYTES),
    file.subarray(paletteStart, paletteEnd),
    file.subarray(rowsStart, rowsEnd),
  ]);
  plain.writeUInt32LE(PLAIN_HEADER_BYTES - 14, 14);
  plain.writeInt32LE(height, 22);
  plain.writeUInt32LE(colors, 46);
  return plain;
}

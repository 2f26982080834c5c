import { loadSharp } from './photo/sharp.server';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Piece extends Box {
  /** A sized copy, or SVG of our own making. Never an upload as it came. */
  image: Buffer;
  /** An SVG path, in the piece's own coordinates, that it is cut to. */
  outline?: string;
}

const qualities = [88, 78, 64, 45, 25];

/** Lays the pieces over our own SVG, at the best quality that stays under `maxBytes`. */
export async function collageAsJpeg(backdrop: string, pieces: Piece[], maxBytes: number): Promise<Buffer> {
  const sharp = await loadSharp();
  const layers = await Promise.all(
    pieces.map(async (piece) => ({ input: await cutOut(piece), left: piece.left, top: piece.top })),
  );
  const { data, info } = await sharp(Buffer.from(backdrop))
    .composite(layers)
    .raw()
    .toBuffer({ resolveWithObject: true });
  for (const quality of qualities) {
    // Full color resolution keeps the edges of lettering clean.
    const jpeg = await sharp(data, { raw: info }).jpeg({ quality, chromaSubsampling: '4:4:4' }).toBuffer();
    if (jpeg.length < maxBytes) return jpeg;
  }
  throw new Error(`The collage does not fit in ${maxBytes} bytes`);
}

async function cutOut({ image, width, height, outline }: Piece): Promise<Buffer> {
  const sharp = await loadSharp();
  const sized = sharp(image).resize(width, height).ensureAlpha();
  if (outline) {
    const mask = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><path d="${outline}"/></svg>`;
    sized.composite([{ input: Buffer.from(mask), blend: 'dest-in' }]);
  }
  return sized.png({ compressionLevel: 0 }).toBuffer();
}

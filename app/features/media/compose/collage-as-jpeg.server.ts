import { loadSharp } from '../photo/sharp.server';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface CollageLayer extends Box {
  /** A rendition, or an SVG that we generated. Never an original upload. */
  image: Buffer;
  /** An SVG path, in the layer's own coordinates, that the layer is clipped to. */
  outline?: string;
}

const qualities = [88, 78, 64, 45, 25];

/** Composites the layers over our own SVG, at the best quality that stays under `maxBytes`. */
export async function collageAsJpeg(
  backdrop: string,
  layers: CollageLayer[],
  maxBytes: number,
): Promise<Buffer> {
  const sharp = await loadSharp();
  const overlays = await Promise.all(
    layers.map(async (layer) => ({ input: await resizeAndClip(layer), left: layer.left, top: layer.top })),
  );
  const { data, info } = await sharp(Buffer.from(backdrop))
    .composite(overlays)
    .raw()
    .toBuffer({ resolveWithObject: true });
  for (const quality of qualities) {
    // Full color resolution keeps the edges of lettering clean.
    const jpeg = await sharp(data, { raw: info }).jpeg({ quality, chromaSubsampling: '4:4:4' }).toBuffer();
    if (jpeg.length < maxBytes) return jpeg;
  }
  throw new Error(`The collage does not fit in ${maxBytes} bytes`);
}

async function resizeAndClip({ image, width, height, outline }: CollageLayer): Promise<Buffer> {
  const sharp = await loadSharp();
  const sized = sharp(image).resize(width, height).ensureAlpha();
  if (outline) {
    const mask = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><path d="${outline}"/></svg>`;
    sized.composite([{ input: Buffer.from(mask), blend: 'dest-in' }]);
  }
  return sized.png({ compressionLevel: 0 }).toBuffer();
}

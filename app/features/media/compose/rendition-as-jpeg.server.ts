import type { Crop } from '../framing/frame';
import { loadSharp } from '../photo/sharp.server';

interface Options {
  /** It is never enlarged to this. */
  width?: number;
  crop?: Crop | undefined;
  quality?: number;
}

/** A rendition's first frame, on white, with no metadata. */
export async function renditionAsJpeg(
  path: string,
  { width, crop, quality = 88 }: Options = {},
): Promise<Buffer> {
  const sharp = await loadSharp();
  const image = sharp(path);
  if (crop) {
    const size = await image.metadata();
    const [left, top] = [Math.floor(crop.left * size.width), Math.floor(crop.top * size.height)];
    image.extract({
      left,
      top,
      width: Math.max(1, Math.floor(crop.width * size.width)),
      height: Math.max(1, Math.floor(crop.height * size.height)),
    });
  }
  if (width) image.resize({ width, withoutEnlargement: true });
  return image.flatten({ background: '#ffffff' }).jpeg({ quality }).toBuffer();
}

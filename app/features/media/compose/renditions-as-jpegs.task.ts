import { writeFile } from 'node:fs/promises';
import type { Crop } from '../framing/frame';
import { renditionAsJpeg } from './rendition-as-jpeg.server';

export interface JpegOrder {
  path: string;
  /** In pixels. It is never enlarged to this. */
  width: number;
  crop?: Crop | undefined;
  /** The quality is lowered to stay under this, as far as still looks well. */
  maxBytes?: number;
}

const qualities = [88, 78, 62];

/** Replaces the rendition at each path with a JPEG of it, and gives the sizes by path. */
export default async function renditionsAsJpegs(orders: JpegOrder[]): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  for (const order of orders) {
    const jpeg = await bestThatFits(order);
    await writeFile(order.path, jpeg);
    sizes.set(order.path, jpeg.length);
  }
  return sizes;
}

async function bestThatFits({ path, width, crop, maxBytes = Infinity }: JpegOrder): Promise<Buffer> {
  let jpeg: Buffer = Buffer.alloc(0);
  for (const quality of qualities) {
    jpeg = await renditionAsJpeg(path, { width, crop, quality });
    if (jpeg.length <= maxBytes) break;
  }
  return jpeg;
}

import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { loadSharp } from '~/features/media/photo/sharp.server';
import type { LaidOutPage, Layout } from './lay-out-pages.task';
import { fillPhotos } from './photo-marks';
import { definitionsUsedBy } from './split-pages';

/** A page as a WebP that is `pixels` wide. `jpegPaths` has the photos that are still there, by their indexes. */
export default async function drawPage(
  { width, height, drawing }: LaidOutPage,
  definitions: Layout['definitions'],
  jpegPaths: Map<number, string>,
  pixels: number,
): Promise<Buffer> {
  const jpegs = new Map([...jpegPaths].map(([index, path]) => [index, readFileSync(path)]));
  const size = `width="${pixels}" height="${Math.round((pixels * height) / width)}" viewBox="0 0 ${width} ${height}"`;
  const namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
  const page = inflateSync(drawing).toString();
  const used = definitionsUsedBy(page, JSON.parse(inflateSync(definitions).toString()) as string[]);
  const content = `${fillPhotos(page, jpegs)}<defs>${used}</defs>`;
  const sharp = await loadSharp();
  return sharp(Buffer.from(`<svg ${namespaces} ${size} preserveAspectRatio="none">${content}</svg>`))
    .flatten({ background: '#ffffff' })
    .webp({ quality: 84, effort: 2 })
    .toBuffer();
}

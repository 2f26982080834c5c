import { readFile } from 'node:fs/promises';
import { openPhoto } from '../open-photo.server';
import { makeRendition, type Rendition } from './make-rendition.server';
import { makeRotatedRendition } from './make-rotated-rendition.server';
import { widthBeforeRotating } from './sizes';

export default async function makeRenditions(
  path: string,
  widths: number[],
  rotation: number,
): Promise<Rendition[]> {
  const photo = await openPhoto(await readFile(path), (width, height) =>
    widthBeforeRotating({ width, height }, Math.max(...widths), rotation),
  );
  const renditions: Rendition[] = [];
  for (const width of widths)
    renditions.push(
      await (rotation ? makeRotatedRendition(photo, width, rotation) : makeRendition(photo, width)),
    );
  return renditions;
}

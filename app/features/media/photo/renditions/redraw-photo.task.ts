import { readFile } from 'node:fs/promises';
import { averageColor } from '../average-color.server';
import { makeFingerprint } from '../fingerprint/make-fingerprint.server';
import { openPhoto } from '../open-photo.server';
import { orRejection, type Rejected } from '../unusable-photo';
import { makeRendition, type Rendition } from './make-rendition.server';
import { makeRotatedRendition } from './make-rotated-rendition.server';
import { widthBeforeRotating } from './sizes';

type Redrawn = { ok: true; display: Rendition; color: string; fingerprint: string };

/** One rendition of a stored photo, with the columns that are worked out from it. */
export default function redrawPhoto(
  path: string,
  wanted: number,
  rotation: number,
): Promise<Redrawn | Rejected> {
  return orRejection(async () => {
    const photo = await openPhoto(await readFile(path), (width, height) =>
      widthBeforeRotating({ width, height }, wanted, rotation),
    );
    const display = await (rotation
      ? makeRotatedRendition(photo, wanted, rotation)
      : makeRendition(photo, wanted));
    return {
      display,
      color: await averageColor(display.data),
      fingerprint: await makeFingerprint(display.data),
    };
  });
}

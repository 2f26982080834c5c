import { readFile } from 'node:fs/promises';
import { averageColor } from './average-color.server';
import { makeFingerprint } from './fingerprint/make-fingerprint.server';
import { openPhoto } from './open-photo.server';
import { makeRendition, type Rendition } from './renditions/make-rendition.server';
import { displayWidth } from './renditions/sizes';
import { orRejection, type Rejected } from './unusable-photo';

export interface PhotoDescription {
  ok: true;
  /** The original's type, detected from its content. */
  contentType: string;
  /** The size of one frame, after orientation is applied. */
  width: number;
  height: number;
  animated: boolean;
  /** The average color as #rrggbb, shown while the photo loads. */
  color: string;
  fingerprint: string;
  display: Rendition;
}

export default function describePhoto(
  path: string,
  isNew: boolean,
  wantedWidth?: number,
): Promise<PhotoDescription | Rejected> {
  return orRejection(async () => {
    const widthOf = (width: number, height: number): number => displayWidth(width, height, wantedWidth);
    const photo = await openPhoto(await readFile(path), widthOf, { isNew });
    const { contentType, width, height, frames } = photo.header;
    const display = await makeRendition(photo, widthOf(width, height));
    return {
      contentType,
      width,
      height,
      animated: frames > 1,
      color: await averageColor(display.data),
      fingerprint: await makeFingerprint(display.data),
      display,
    };
  });
}

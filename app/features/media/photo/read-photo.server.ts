import { readFile } from 'node:fs/promises';
import { averageColor } from './average-color.server';
import { takenOn } from './exif-date.server';
import { makeFingerprint } from './fingerprint/make-fingerprint.server';
import { openPhoto } from './open-photo.server';
import { runInUploadQueue } from './photo-queues.server';
import { makeRendition, type Rendition } from './renditions/make-rendition.server';
import { displayWidth } from './renditions/sizes';
import { type PhotoRejection, UnusablePhoto } from './unusable-photo';

export type ReadPhotoResult =
  | {
      ok: true;
      /** The original's type, detected from its content. */
      contentType: string;
      /** The size of one frame, after orientation is applied. */
      width: number;
      height: number;
      animated: boolean;
      /** The camera's wall-clock time, as YYYY-MM-DDTHH:mm:ss. */
      takenOn: string | null;
      /** The average color as #rrggbb, shown while the photo loads. */
      color: string;
      fingerprint: string;
      display: Rendition;
    }
  | ({ ok: false } & PhotoRejection);

/** Validates an upload and makes its first rendition. A bad file gives `ok: false`; other failures throw. */
export function readPhoto(path: string): Promise<ReadPhotoResult> {
  return runInUploadQueue(async () => {
    try {
      return await describePhoto(await readFile(path));
    } catch (error) {
      if (error instanceof UnusablePhoto) return { ok: false, ...error.refusal };
      throw error;
    }
  });
}

async function describePhoto(file: Buffer): Promise<ReadPhotoResult> {
  const photo = await openPhoto(file, displayWidth);
  const { contentType, width, height, frames, exif } = photo.header;
  const display = await makeRendition(photo, displayWidth(width, height));
  const color = await averageColor(display.data);
  const fingerprint = await makeFingerprint(display.data);
  return {
    ok: true,
    contentType,
    width,
    height,
    animated: frames > 1,
    takenOn: takenOn(exif),
    color,
    fingerprint,
    display,
  };
}

import { basename, join } from 'node:path';
import { writePhotosForPrint, type FindPhotoKey } from '~/features/media/compose/photos-for-print.server';
import type { Requester } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { printablePixels, printPixelsPerPoint } from '../print-resolution';
import type { PhotoPicture } from './picture-files';

/** A turn in the queue lasts about a second, so that other people's work gets in between. */
const photosEachTurn = 5;
const turnsAtOnce = 2;

interface PreparedPhotos {
  /** The name of each JPEG, by its picture's. */
  jpegs: Map<string, string>;
  bytes: number;
}

/** Writes the photos to `folder` at 300 dpi. They share `maxBytes` by their number of pixels. */
export async function preparePhotos(
  platform: Platform,
  findKey: FindPhotoKey,
  requester: Requester,
  { photos, folder, maxBytes }: { photos: PhotoPicture[]; folder: string; maxBytes: number },
): Promise<PreparedPhotos> {
  const allPixels = photos.reduce((sum, photo) => sum + pixelsOf(photo), 0);
  const waiting = photos.map((picture, index) => ({
    file: picture.file,
    photoId: picture.source.photo.id,
    path: join(folder, `${index}.jpg`),
    width: Math.max(1, Math.round(picture.width * printPixelsPerPoint)),
    crop: picture.crop,
    maxBytes: (maxBytes * pixelsOf(picture)) / allPixels,
  }));
  const prepared: PreparedPhotos = { jpegs: new Map(), bytes: 0 };

  const work = async (): Promise<void> => {
    try {
      while (waiting.length > 0) {
        const batch = waiting.splice(0, photosEachTurn);
        const sizes = await writePhotosForPrint(platform, findKey, requester, batch);
        for (const { file, path } of batch) if (sizes.has(path)) prepared.jpegs.set(file, basename(path));
        for (const size of sizes.values()) prepared.bytes += size;
      }
    } finally {
      waiting.length = 0;
    }
  };
  // After a failure the other turn must end too, before its folder is removed.
  const turns = Array.from({ length: turnsAtOnce }, work);
  await Promise.allSettled(turns);
  await Promise.all(turns);
  return prepared;
}

function pixelsOf({ source, crop, width }: PhotoPicture): number {
  const most = printablePixels(source.photo, crop);
  return most.width * most.height * Math.min(1, (width * printPixelsPerPoint) / most.width) ** 2;
}

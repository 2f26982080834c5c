import { readFile } from 'node:fs/promises';
import { openPhoto } from '../open-photo.server';
import { waitForUploads, runInBackgroundQueue } from '../photo-queues.server';
import { makeRendition, type Rendition } from './make-rendition.server';
import { makeRotatedRendition } from './make-rotated-rendition.server';

export type { Rendition };
export { closePhotoWorkers } from '../workers.server';

/** WebP renditions of a photo that `readPhoto` accepted, in the order of `widths`. Never upscales. */
export async function renderPhoto(path: string, widths: number[], rotation = 0): Promise<Rendition[]> {
  if (widths.length === 0) return [];
  return runInBackgroundQueue(async () => {
    await waitForUploads();
    const photo = await openPhoto(await readFile(path), (width, height) =>
      Math.ceil(Math.max(...widths) * (rotation % 180 === 0 ? 1 : width / height)),
    );
    const renditions: Rendition[] = [];
    for (const width of widths) {
      await waitForUploads();
      renditions.push(
        await (rotation ? makeRotatedRendition(photo, width, rotation) : makeRendition(photo, width)),
      );
    }
    return renditions;
  });
}

import { readFile } from 'node:fs/promises';
import { afterUploads, inBackground } from './lanes.server';
import { openPhoto } from './open-photo.server';
import { makeRendition, type Rendition } from './rendition.server';

export type { Rendition };
export { closePhotoWorkers } from './workers.server';

/** Sized WebP copies of a photo that `readPhoto` accepted, in the order of `widths`. Never upscales. */
export async function renderPhoto(path: string, widths: number[]): Promise<Rendition[]> {
  if (widths.length === 0) return [];
  return inBackground(async () => {
    await afterUploads();
    const photo = await openPhoto(await readFile(path), () => Math.max(...widths));
    const renditions: Rendition[] = [];
    for (const width of widths) {
      await afterUploads();
      renditions.push(await makeRendition(photo, width));
    }
    return renditions;
  });
}

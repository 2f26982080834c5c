import type { Requester } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import { measurePhoto } from '../measure-photo.server';
import { photoMemory } from '../photo-memory';
import { UnusablePhoto } from '../unusable-photo';
import type { Rendition } from './make-rendition.server';
import type makeRenditions from './make-renditions.task';

export type { Rendition };

/** WebP renditions of a photo that `readPhoto` accepted, in the order of `widths`. Never upscales. */
export async function renderPhoto(
  requester: Requester,
  path: string,
  widths: number[],
  rotation = 0,
): Promise<Rendition[]> {
  if (widths.length === 0) return [];
  const shape = await measurePhoto(requester, path);
  if (!shape.ok) throw new UnusablePhoto(shape);
  const memory = photoMemory(shape, Math.max(...widths), rotation);
  return runTask<typeof makeRenditions>(
    requester,
    { name: 'make-renditions', memory },
    path,
    widths,
    rotation,
  );
}

import { OutOfMemoryError, TaskCrashError } from '~/platform/heavy-work/errors';
import type { Requester } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type describePhoto from './describe-photo.task';
import type { PhotoDescription } from './describe-photo.task';
import { measurePhoto } from './measure-photo.server';
import { photoMemory } from './photo-memory';
import { displayWidth } from './renditions/sizes';
import type { Rejected } from './unusable-photo';

/**
 * Validates an upload and makes its first rendition. A bad file, or one that there is not the memory for, gives
 * `ok: false`. Other failures throw.
 */
export async function readPhoto(requester: Requester, path: string): Promise<PhotoDescription | Rejected> {
  try {
    const shape = await measurePhoto(requester, path);
    if (!shape.ok) return shape;
    const memory = photoMemory(shape, displayWidth(shape.width, shape.height));
    return await runTask<typeof describePhoto>(requester, { name: 'describe-photo', memory }, path);
  } catch (error) {
    if (error instanceof OutOfMemoryError) return { ok: false, reason: 'out-of-memory' };
    if (error instanceof TaskCrashError) return { ok: false, reason: 'damaged' };
    throw error;
  }
}

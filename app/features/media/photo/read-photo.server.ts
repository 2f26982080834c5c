import { OutOfMemoryError, TaskCrashError } from '~/platform/heavy-work/errors';
import type { Requester } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type describePhoto from './describe-photo.task';
import type { PhotoDescription } from './describe-photo.task';
import { measurePhoto } from './measure-photo.server';
import type { MeasuredPhoto } from './measure-photo.task';
import { photoMemory } from './photo-memory';
import { displayWidth } from './renditions/sizes';
import type { Rejected } from './unusable-photo';

export interface ReadOptions {
  /** The file was taken once before, as in a downloaded copy, so it is not refused for having only a thumbnail, or part of a JPEG, to show. */
  wasStored?: boolean;
  /** How wide the first rendition should be, when it will be the only one. */
  wantedWidth?: number;
}

type PhotoReading = PhotoDescription & Pick<MeasuredPhoto, 'takenOn' | 'falseTimes' | 'livePhotoId'>;

/**
 * Validates an upload and makes its first rendition. A bad file, or one that there is not the memory for, gives
 * `ok: false`. Other failures throw.
 */
export async function readPhoto(
  requester: Requester,
  path: string,
  { wasStored, wantedWidth }: ReadOptions = {},
): Promise<PhotoReading | Rejected> {
  try {
    const shape = await measurePhoto(requester, path);
    if (!shape.ok) return shape;
    if (shape.onlyThumbnail && !wasStored) return { ok: false, reason: shape.onlyThumbnail };
    const memory = photoMemory(shape, displayWidth(shape.width, shape.height, wantedWidth));
    const described = await runTask<typeof describePhoto>(
      requester,
      { name: 'describe-photo', memory },
      path,
      !wasStored,
      wantedWidth,
    );
    const { takenOn, falseTimes = [], livePhotoId } = shape;
    return described.ok ? { ...described, takenOn, falseTimes, livePhotoId } : described;
  } catch (error) {
    if (error instanceof OutOfMemoryError) return { ok: false, reason: 'out-of-memory' };
    if (error instanceof TaskCrashError) return { ok: false, reason: 'damaged' };
    throw error;
  }
}

import { frameColumns } from '~/features/media/framing/frame-columns.server';
import { measurePhoto } from '~/features/media/photo/measure-photo.server';
import { oriented, type Shape } from '~/features/media/photo/renditions/rotated-shape.server';
import { OutOfMemoryError, TaskCrashError } from '~/platform/heavy-work/errors';
import type { Requester } from '~/platform/heavy-work/requester';
import type { CheckedMediaItem } from './check-export';

/**
 * An item's turn, frame and focal point. Reader 0 showed a HEIC that only its EXIF turns on its side, so in a copy from
 * then they are relative to that.
 */
export async function readShape(
  requester: Requester,
  { kind, readerVersion, rotation, width, height, frame, focalPoint }: CheckedMediaItem,
  path: string,
): Promise<Omit<Shape, 'width' | 'height'>> {
  const { x = 50, y = 50 } = focalPoint ?? {};
  const listed = {
    rotation,
    width,
    height,
    focal_x: Math.round(x),
    focal_y: Math.round(y),
    ...frameColumns(frame),
  };
  const measured =
    kind === 'photo' && readerVersion === 0
      ? await measurePhoto(requester, path).catch(unlessUnreadable)
      : null;
  const shape = measured?.ok && measured.orientation ? oriented(listed, measured.orientation) : listed;
  const { focal_x, focal_y, frame_x, frame_y, frame_zoom } = shape;
  return { rotation: shape.rotation, focal_x, focal_y, frame_x, frame_y, frame_zoom };
}

/** Preparing the file will say what is wrong with it. */
function unlessUnreadable(error: unknown): null {
  if (error instanceof OutOfMemoryError || error instanceof TaskCrashError) return null;
  throw error;
}

import { frameColumns, frameFrom } from '../../framing/frame-columns.server';
import type { MediaRow } from '../../media-item-from-row.server';
import { type Orientation, rotationOnceOriented } from '../orientation';

export type Shape = Pick<
  MediaRow,
  'rotation' | 'width' | 'height' | 'focal_x' | 'focal_y' | 'frame_x' | 'frame_y' | 'frame_zoom'
>;

/** The frame and the focal point turn with the picture. */
export function rotated(shape: Shape, rotation: number): Shape {
  const { rotation: from, width, height, focal_x, focal_y } = shape;
  const frame = frameFrom(shape);
  if (from === rotation) return { rotation, width, height, focal_x, focal_y, ...frameColumns(frame) };
  const quarter = {
    width: height,
    height: width,
    focal_x: 100 - focal_y,
    focal_y: focal_x,
    ...frameColumns(frame && { x: 100 - frame.y, y: frame.x, zoom: frame.zoom }),
  };
  return rotated({ ...quarter, rotation: (from + 90) % 360 }, rotation);
}

/** For a photo that was shown without its orientation. The frame and the focal point stay on what they were on. */
export function oriented(shape: Shape, orientation: Orientation): Shape {
  const upright = { ...rotated(shape, orientation.turn), rotation: 0 };
  const frame = frameFrom(upright);
  const mirror = orientation.mirrored && {
    focal_x: 100 - upright.focal_x,
    ...frameColumns(frame && { ...frame, x: 100 - frame.x }),
  };
  return rotated({ ...upright, ...mirror }, rotationOnceOriented(shape.rotation, orientation));
}

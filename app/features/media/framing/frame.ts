/** The part of a photo that its owner has framed, in the shape of the arch at the top of the page. */
export interface Frame {
  /** Its middle, in percent from the photo's top left corner. */
  x: number;
  y: number;
  /** At 1 it is as large as the photo allows. */
  zoom: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A part of a photo, in fractions of its width and height. */
export interface Crop extends Size {
  left: number;
  top: number;
}

export const archShape = { width: 5, height: 6 };
export const maxZoom = 4;

const archRatio = archShape.width / archShape.height;
const cardRatio = 4 / 3;

export function cropOf(photo: Size, frame: Frame): Crop {
  const ratio = photo.width / photo.height;
  const width = Math.min(1, archRatio / ratio) / frame.zoom;
  const height = Math.min(1, ratio / archRatio) / frame.zoom;
  return around(frame, { width, height });
}

/** The frame widened to fill a card. Null if the photo is too narrow for that without losing some of the frame. */
export function cardCropOf(photo: Size, frame: Frame): Crop | null {
  const { width, height } = cropOf(photo, frame);
  const widened = (width * cardRatio) / archRatio;
  // A camera's 4:3 is seldom exact.
  return widened > 1.01 ? null : around(frame, { width: Math.min(1, widened), height });
}

/** Where framing starts: the saved frame, else around the focal point, else a little above the middle. */
export function firstFrame(photo: Size & { frame?: Frame; focal?: { x: number; y: number } }): Frame {
  return keptInside(photo, photo.frame ?? { x: 50, y: 42, ...photo.focal, zoom: 1 });
}

/** The nearest frame that lies inside the photo. */
function keptInside(photo: Size, frame: Frame): Frame {
  const zoom = clamp(frame.zoom, 1, maxZoom);
  const { left, top, width, height } = cropOf(photo, { ...frame, zoom });
  return { x: (left + width / 2) * 100, y: (top + height / 2) * 100, zoom };
}

/** Zooms by `factor`, and moves what was at `from` to `to`. Both are in fractions of the frame, from its middle. */
export function moved(photo: Size, frame: Frame, factor: number, from = middle, to = from): Frame {
  const zoom = clamp(frame.zoom * factor, 1, maxZoom);
  const [before, after] = [cropOf(photo, frame), cropOf(photo, { ...frame, zoom })];
  return keptInside(photo, {
    x: frame.x + 100 * (from.x * before.width - to.x * after.width),
    y: frame.y + 100 * (from.y * before.height - to.y * after.height),
    zoom,
  });
}

const middle = { x: 0, y: 0 };

function around({ x, y }: Frame, { width, height }: Size): Crop {
  return {
    left: clamp(x / 100 - width / 2, 0, 1 - width),
    top: clamp(y / 100 - height / 2, 0, 1 - height),
    width,
    height,
  };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

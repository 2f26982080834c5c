import { cropOf, type Crop, type Size } from '~/features/media/framing/frame';
import type { MediaItem } from '~/features/media/media-item';
import { printablePixels } from '../../print-resolution';

/** In points. */
export interface Box extends Size {
  x: number;
  y: number;
}

/** Below this many pixels an inch, a print looks soft. */
const leastPpi = 150;
/** A photo is kept small enough to stay sharp, but its long side is not brought under this. */
const leastLongSide = 170;

/** The share of a photo that may be cut off when no one has said where the face is, and when the owner has. */
const slightCrop = 0.08;
const guidedCrop = 0.3;

export function ratioOf({ width, height }: Size): number {
  return width / height;
}

/** The widest that it can be printed and stay sharp. */
export function sharpWidth(photo: Size, crop?: Crop): number {
  return (printablePixels(photo, crop).width * 72) / leastPpi;
}

/** The whole photo, as large as fits and is sharp. */
export function fitInside(photo: Size, space: Size): Size {
  const ratio = ratioOf(photo);
  const largest = Math.max(sharpWidth(photo), leastLongSide * Math.min(1, ratio));
  const width = Math.min(space.width, space.height * ratio, largest);
  return { width, height: width / ratio };
}

/** The crop that gives a photo this shape, or null if it could cut a face. */
export function cropToShape(photo: MediaItem, ratio: number): Crop | null {
  const width = Math.min(1, ratio / ratioOf(photo));
  const height = Math.min(1, ratioOf(photo) / ratio);
  const framed = photo.frame && cropOf(photo, photo.frame);
  const holdsFrame = framed && framed.width <= width && framed.height <= height;
  const middle = framed ? (holdsFrame ? photo.frame : undefined) : photo.focal;
  if (1 - width * height > (middle ? guidedCrop : slightCrop)) return null;
  const { x, y } = middle ?? { x: 50, y: 50 };
  const start = (percent: number, length: number): number =>
    Math.min(1 - length, Math.max(0, percent / 100 - length / 2));
  return { left: start(x, width), top: start(y, height), width, height };
}

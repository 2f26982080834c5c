import type { MediaItem } from '~/features/media/media-item';
import type { BookSize } from '../book-sizes';
import { cropToShape, ratioOf, sharpWidth } from './photo-fit';
import { captionGap, captionHeight, type PlacedPhoto } from './placed-photo';

/** A full page needs more than the least resolution, since it is looked at longest. */
const sharpnessMargin = 1.15;
/** A home printer cannot reach the paper's edge. */
const border = { inside: 46, outside: 28, top: 28, bottom: 34 };
/** The longest caption that may lie on a photo, or stand in the narrow band beside one. */
const longestLabel = 60;
const longestBeside = 120;

/** Null if the photo is too small, or of a shape that cannot fill a page. */
export function fullPage(photo: MediaItem, size: BookSize): PlacedPhoto | null {
  const ratio = ratioOf(photo);
  if (ratio < 0.55 || ratio > 1.9) return null;
  const placed =
    size.bleed === 0
      ? withinBorder(photo, size)
      : (toEveryEdge(photo, size) ?? (ratio > 1 ? acrossThePage : downThePage)(photo, size));
  return placed && placed.box.width * sharpnessMargin <= sharpWidth(photo, placed.crop) ? placed : null;
}

function withinBorder(photo: MediaItem, size: BookSize): PlacedPhoto {
  const across = size.width - border.inside - border.outside;
  const below = captionHeight(photo, size.measure);
  const down = size.height - border.top - border.bottom - below;
  const crop = cropToShape(photo, across / down);
  const width = crop ? across : Math.min(across, down * ratioOf(photo));
  const height = crop ? down : width / ratioOf(photo);
  const y = border.top + (down - height) * 0.45;
  return {
    photo,
    ...(crop && { crop }),
    box: { x: border.inside + (across - width) / 2, y, width, height },
    caption: {
      x: border.inside + (across - size.measure) / 2,
      y: y + height + captionGap,
      width: size.measure,
      height: below,
    },
    captionStyle: 'centered',
  };
}

function toEveryEdge(photo: MediaItem, { width, bleed, margin }: BookSize): PlacedPhoto | null {
  const crop = cropToShape(photo, 1);
  if (!crop || (photo.caption?.length ?? 0) > longestLabel) return null;
  const side = width + 2 * bleed;
  return {
    photo,
    crop,
    box: { x: 0, y: 0, width: side, height: side },
    caption: { x: side - bleed - margin.outside - 290, y: side - bleed - 100, width: 290, height: 70 },
    captionStyle: 'label',
  };
}

/** It runs off both sides, and off the top if it is tall enough. */
function acrossThePage(photo: MediaItem, { width, bleed, margin }: BookSize): PlacedPhoto | null {
  const measure = width - margin.inside - margin.outside;
  const side = width + 2 * bleed;
  const ratio = Math.max(1.3, ratioOf(photo));
  const crop = cropToShape(photo, ratio);
  const height = side / ratio;
  const y = ratio > 1.55 ? (side - height) * 0.4 : 0;
  const caption = {
    x: bleed + margin.inside,
    y: y + height + 22,
    width: measure,
    height: captionHeight(photo, measure),
  };
  return crop && { photo, crop, box: { x: 0, y, width: side, height }, caption, captionStyle: 'below' };
}

/** It runs off the top, the bottom and the outer edge. */
function downThePage(photo: MediaItem, { width, bleed, margin }: BookSize): PlacedPhoto | null {
  const side = width + 2 * bleed;
  const ratio = Math.min(0.73, ratioOf(photo));
  const crop = cropToShape(photo, ratio);
  if (!crop || (photo.caption?.length ?? 0) > longestBeside) return null;
  const x = side - side * ratio;
  const inside = bleed + margin.outside;
  return {
    photo,
    crop,
    box: { x, y: 0, width: side - x, height: side },
    caption: { x: inside, y: side / 2, width: x - inside - 14, height: side / 2 - bleed - margin.bottom },
    captionStyle: 'beside',
  };
}

import type { Crop } from '~/features/media/framing/frame';
import type { MediaItem } from '~/features/media/media-item';
import type { Box } from './photo-fit';

/** Boxes are measured from the corner of a right-hand page, bleed included. */
export interface PlacedPhoto {
  photo: MediaItem;
  box: Box;
  crop?: Crop;
  caption: Box;
  /** Where the caption stands in its box. A `label` is a white slip that lies on the photo. */
  captionStyle: 'below' | 'centered' | 'beside' | 'label';
}

export const captionGap = 7;
const captionLine = 12.5;
const dateLine = 12;
const letterWidth = 4.5;
/** A long date takes this much. */
const narrowestCaption = 72;

/** An estimate. The template makes a caption smaller if it turns out too long for its room. */
export function captionHeight({ caption = '', dated }: MediaItem, width: number): number {
  // Chinese, Japanese and Korean letters and emoji are twice as wide.
  const letters = caption.length + (caption.match(/[\u2e80-\ud7af\uff00-\uffef]/g)?.length ?? 0);
  const lines = Math.ceil((letters * letterWidth) / Math.max(20, width - 10));
  return lines * captionLine + (dated ? dateLine : 0);
}

/** Whether its caption and date can be read in the room that they have. */
export function captionFits({ photo, caption }: PlacedPhoto): boolean {
  const height = captionHeight(photo, caption.width);
  return height === 0 || (caption.width >= narrowestCaption && height <= caption.height + captionLine);
}

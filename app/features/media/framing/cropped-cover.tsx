import type { ReactNode } from 'react';
import type { FocalPoint, MediaItem } from '../media-item';
import { PhotoImage } from '../photo-image';

const frameRatio = 4 / 3;

/** Fills a 4:3 frame, with the focal point as near to its middle as the photo's edges allow. */
export function CroppedCover({ photo, focal }: { photo: MediaItem; focal: FocalPoint }): ReactNode {
  const ratio = photo.width / photo.height;
  return (
    <PhotoImage
      photo={photo}
      alt=""
      sizes={`${Math.round(360 * Math.max(1, ratio / frameRatio))}px`}
      className="relative aspect-4/3 w-full object-cover"
      style={{
        objectPosition: `${offset(focal.x, frameRatio / ratio)}% ${offset(focal.y, ratio / frameRatio)}%`,
      }}
    />
  );
}

/** `visible` is the share of that side of the photo which fits in the frame. */
function offset(percent: number, visible: number): number {
  if (visible >= 1) return 50;
  return Math.round(Math.min(100, Math.max(0, (percent - visible * 50) / (1 - visible))));
}

import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { MediaItem } from '../media-item';
import { PhotoImage } from '../photo-image';
import { cropStyle } from './crop-style';
import { cropOf, type Frame } from './frame';

interface Props {
  photo: MediaItem;
  frame: Frame;
  alt: string;
  className: string;
}

/** The arch inside a square, in place of the main photo's thumbnail. */
export function FramedThumbnail({ photo, frame, alt, className }: Props): ReactNode {
  return (
    <div className={clsx('relative aspect-square bg-tint', className)}>
      <div className="arch absolute inset-x-[12.5%] top-[5%] isolate overflow-hidden">
        <PhotoImage photo={photo} alt={alt} sizes="480px" style={cropStyle(cropOf(photo, frame))} />
      </div>
    </div>
  );
}

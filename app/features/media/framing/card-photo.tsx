import type { ReactNode } from 'react';
import type { MediaItem } from '../media-item';
import { PhotoImage } from '../photo-image';
import { cropStyle } from './crop-style';
import { CroppedCover } from './cropped-cover';
import { cardCropOf, cropOf, type Crop } from './frame';

/** The photo in a card's 4:3 box. It fills the box only where that loses nothing which the owner wants shown. */
export function CardPhoto({ photo }: { photo: MediaItem }): ReactNode {
  const { frame, focal } = photo;
  const filling = frame && cardCropOf(photo, frame);
  if (filling) return <Part photo={photo} crop={filling} width={340} />;
  if (frame) {
    return (
      <div className="arch absolute inset-x-[22.5%] top-[6%] isolate overflow-hidden shadow-lift ring-4 ring-card">
        <Part photo={photo} crop={cropOf(photo, frame)} width={190} />
      </div>
    );
  }
  if (focal) return <CroppedCover photo={photo} focal={focal} />;
  return (
    <div className="absolute inset-[6%] flex items-center justify-center">
      <PhotoImage
        photo={photo}
        alt=""
        sizes="320px"
        className="rounded-xl shadow-lift ring-4 ring-card"
        style={{ width: `${Math.min(100, (75 * photo.width) / photo.height)}%` }}
      />
    </div>
  );
}

/** `width` is about how many pixels wide the part is shown. */
function Part({ photo, crop, width }: { photo: MediaItem; crop: Crop; width: number }): ReactNode {
  return (
    <PhotoImage
      photo={photo}
      alt=""
      sizes={`${Math.round(Math.min(720, width / crop.width))}px`}
      style={cropStyle(crop)}
    />
  );
}

import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import { Veil } from '../gentle-mode/veil';
import { photoUrl, type MediaItem } from '../media-item';
import { PhotoImage } from '../photo-image';
import { VideoTile } from '../recording/players/video-tile';

interface Props {
  photo: MediaItem;
  /** Such as "Bella, photo 3 of 40". */
  place: string;
  sizes: string;
  onOpen: () => void;
}

/** Fills its positioned parent. Without scripts it links to the picture's file. */
export function PictureLink({ photo, place, sizes, onOpen }: Props): ReactNode {
  const tile = { alt: photo.caption || place, sizes, className: 'size-full object-contain' };
  return (
    <>
      <Veil item={photo} label={place} className="rounded-xl" />
      <a
        href={photo.recording?.url ?? photoUrl(photo)}
        aria-haspopup="dialog"
        className="absolute inset-0 overflow-hidden rounded-xl"
        onClick={(event) => {
          event.preventDefault();
          onOpen();
        }}
      >
        {photo.recording ? <VideoTile item={photo} {...tile} /> : <PhotoImage photo={photo} {...tile} />}
        {photo.motion && (
          <span className="absolute start-1.5 top-1.5 rounded-full bg-card p-0.5 text-accent">
            <Icon name="live" />
            <span className="sr-only">
              {t({ message: 'Live Photo', comment: 'Apple’s name for a photo that moves' })}
            </span>
          </span>
        )}
      </a>
    </>
  );
}

export function placeOf(
  petName: string,
  { kind = 'photo' }: MediaItem,
  index: number,
  total: number,
): string {
  const number = index + 1;
  return kind === 'video'
    ? t`${petName}, video ${number} of ${total}`
    : t`${petName}, photo ${number} of ${total}`;
}

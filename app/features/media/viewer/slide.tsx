import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { formatDate } from '~/lib/dates/partial-date';
import type { MediaItem } from '../media-item';
import { PhotoImage } from '../photo-image';
import { paperBehind } from './paper-behind';

interface Props {
  photo: MediaItem;
  petName: string;
  shown: boolean;
  /** Called when the photo has loaded or has failed to load. */
  onSettled: () => void;
}

export function Slide({ photo, petName, shown, onSettled }: Props): ReactNode {
  const { caption = '', dated } = photo;
  return (
    <figure
      aria-hidden={!shown}
      style={paperBehind(photo)}
      className={clsx(
        'on-paper absolute inset-0 flex flex-col transition-opacity duration-[2s] ease-in-out',
        !shown && 'opacity-0',
      )}
    >
      <PhotoImage
        photo={photo}
        alt={caption || t`Photo of ${petName}`}
        sizes={`min(100vw, ${Math.round((100 * photo.width) / photo.height)}vh)`}
        loading="eager"
        draggable={false}
        className="min-h-0 w-full flex-1 object-contain"
        onLoad={onSettled}
        onError={onSettled}
      />
      {(caption || dated) && (
        <figcaption className="px-[5vw] pt-[2.5vh] pb-[4vh] text-center text-[max(1.375rem,2.6vw)] leading-tight">
          <p
            dir="auto"
            className={clsx('written font-serif text-balance', caption.length > 120 && 'text-[0.75em]')}
          >
            {caption}
          </p>
          {dated && <p className="mt-[0.3em] text-[0.7em] text-white/80">{formatDate(dated)}</p>}
        </figcaption>
      )}
    </figure>
  );
}

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import type { MediaItem } from '../../media-item';
import { PhotoImage } from '../../photo-image';
import { formatDuration } from '../recording';

interface Props {
  item: MediaItem;
  /** Leave it out when the link or button around the tile has a name. */
  alt?: string;
  sizes?: string;
  className?: string;
}

/** A video's thumbnail, to go inside a link or a button. It fetches none of the video. */
export function VideoTile({ item, alt = '', sizes = '320px', className }: Props): ReactNode {
  const { recording } = item;
  return (
    <span
      role={alt ? 'img' : undefined}
      aria-label={alt || undefined}
      className={clsx('relative block size-full overflow-hidden bg-tint', className)}
      style={{ aspectRatio: `${item.width} / ${item.height}` }}
    >
      {recording?.hasPoster ? (
        <PhotoImage photo={item} alt="" sizes={sizes} className="absolute inset-0 size-full object-cover" />
      ) : (
        <Hills />
      )}
      <span className="absolute top-1/2 left-1/2 grid aspect-square w-14 max-w-1/2 -translate-1/2 place-items-center rounded-full bg-card text-accent shadow-lift">
        <Icon name="play" className="size-1/2 fill-current" />
      </span>
      {recording && (
        <span className="absolute end-2 bottom-2 rounded-full bg-card px-2.5 text-sm font-semibold text-ink tabular-nums">
          {formatDuration(Math.max(recording.durationMs, 1000))}
        </span>
      )}
    </span>
  );
}

function Hills(): ReactNode {
  return (
    <svg
      viewBox="0 0 100 40"
      preserveAspectRatio="none"
      aria-hidden="true"
      className="absolute bottom-0 h-2/5 w-full fill-accent"
    >
      <path d="M0 14Q25 -4 55 14T100 8V40H0z" opacity="0.18" />
      <path d="M0 30Q30 14 60 26T100 22V40H0z" opacity="0.3" />
    </svg>
  );
}

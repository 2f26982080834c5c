import { useState, type ReactNode } from 'react';
import type { MediaItem } from '../../media-item';
import { formatDuration } from '../recording';
import { PlaybackError, diagnosePlaybackError, type PlaybackErrorKind } from './playback-error';

interface Props {
  item: MediaItem;
  /** The title to show when the sound has no caption. */
  label?: string;
}

/** Nothing is fetched until it is played. */
export default function AudioPlayer({ item, label = 'Recording' }: Props): ReactNode {
  const [errorKind, setErrorKind] = useState<PlaybackErrorKind | null>(null);
  const { recording } = item;
  const name = item.caption?.trim() ? item.caption : label;

  return (
    <figure className="card grid w-full grid-cols-1 gap-3 p-4 text-left text-ink sm:px-5">
      <figcaption className="flex items-center gap-3">
        <svg
          viewBox="0 0 24 24"
          aria-hidden="true"
          className="size-11 shrink-0 rounded-full bg-tint stroke-accent p-2.5"
          strokeWidth="1.8"
          strokeLinecap="round"
        >
          <path d="M4 10.5v3M8 7v10M12 4v16M16 8.5v7M20 11v2" />
        </svg>
        <span dir="auto" className="written min-w-0 flex-1 font-serif text-lg leading-snug">
          {name}
        </span>
        <span className="text-sm text-soft tabular-nums">
          {formatDuration(Math.max(recording?.durationMs ?? 0, 1000))}
        </span>
      </figcaption>
      {recording?.url && !errorKind ? (
        <audio
          src={recording.url}
          aria-label={name}
          controls
          preload="none"
          className="h-12 w-full print:hidden"
          onPlay={({ currentTarget }) => {
            for (const other of document.querySelectorAll('audio'))
              if (other !== currentTarget) other.pause();
          }}
          onError={({ currentTarget }) => void diagnosePlaybackError(currentTarget).then(setErrorKind)}
        />
      ) : (
        <PlaybackError item={item} errorKind={errorKind} onRetry={setErrorKind.bind(null, null)} />
      )}
    </figure>
  );
}

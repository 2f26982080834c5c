import { useState, type ReactNode } from 'react';
import type { MediaItem } from '../../media-item';
import { PlaybackError, diagnosePlaybackError, type PlaybackErrorKind } from './playback-error';
import { SoundPlayer } from './sound-player';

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
    <figure className="card grid w-full grid-cols-1 gap-2 p-4 text-start text-ink sm:px-5">
      <figcaption dir="auto" className="written font-serif text-lg leading-snug">
        {name}
      </figcaption>
      {recording?.url && !errorKind ? (
        <SoundPlayer
          url={recording.url}
          durationMs={recording.durationMs}
          name={name}
          onError={(audio) => void diagnosePlaybackError(audio).then(setErrorKind)}
        />
      ) : (
        <PlaybackError item={item} errorKind={errorKind} onRetry={setErrorKind.bind(null, null)} />
      )}
    </figure>
  );
}

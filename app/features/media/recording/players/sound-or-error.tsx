import { useState, type ReactNode } from 'react';
import type { MediaItem } from '../../media-item';
import { diagnosePlaybackError, PlaybackError, type PlaybackErrorKind } from './playback-error';
import { SoundPlayer } from './sound-player';

/** `name` is what screen readers call it. */
export function SoundOrError({ item, name }: { item: MediaItem; name: string }): ReactNode {
  const [errorKind, setErrorKind] = useState<PlaybackErrorKind | null>(null);
  const { recording } = item;
  return recording?.url && !errorKind ? (
    <SoundPlayer
      url={recording.url}
      durationMs={recording.durationMs}
      name={name}
      onError={(audio) => void diagnosePlaybackError(audio).then(setErrorKind)}
    />
  ) : (
    <PlaybackError item={item} errorKind={errorKind} onRetry={setErrorKind.bind(null, null)} />
  );
}

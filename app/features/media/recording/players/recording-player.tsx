import type { ReactNode } from 'react';
import type { MediaItem } from '../../media-item';
import { SoundOrError } from './sound-or-error';
import { VideoPlayer } from './video-player';

/** Either kind of player, in one script for a page to load when it has a recording. */
export default function RecordingPlayer({ item, label }: { item: MediaItem; label: string }): ReactNode {
  return item.kind === 'video' ? (
    <VideoPlayer item={item} label={label} />
  ) : (
    <SoundOrError item={item} name={label} />
  );
}

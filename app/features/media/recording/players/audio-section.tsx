import type { ReactNode } from 'react';
import type { MediaItem } from '../../media-item';
import { AudioPlayer } from './audio-player';

interface Props<Sound> {
  audio: Sound[];
  Player?: (props: { item: Sound; label: string }) => ReactNode;
}

export function AudioSection<Sound extends MediaItem>({
  audio,
  Player = AudioPlayer,
}: Props<Sound>): ReactNode {
  if (audio.length === 0) return null;
  return (
    <section aria-labelledby="audio-title" className="page-narrow print:hidden">
      <h2 id="audio-title" className="heading mb-6 text-center">
        Audio
      </h2>
      <ul className="grid grid-cols-1 gap-3 sm:gap-4">
        {audio.map((sound, index) => (
          <li key={sound.id}>
            <Player item={sound} label={audio.length > 1 ? `Recording ${index + 1}` : 'Recording'} />
          </li>
        ))}
      </ul>
    </section>
  );
}

import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SectionHeading, type SectionEdit } from '~/features/memorials/section-heading';
import { Island } from '~/ui/island';
import type { MediaItem } from '../../media-item';
import AudioPlayer from './audio-player.island';

interface Props<Sound> {
  audio: Sound[];
  edit?: SectionEdit;
  Player?: (props: { item: Sound; label: string }) => ReactNode;
}

export function AudioSection<Sound extends MediaItem>({
  audio,
  edit,
  Player = AudioPlayer,
}: Props<Sound>): ReactNode {
  if (audio.length === 0) return null;
  return (
    <section id="audio" aria-labelledby="audio-title" className="page-narrow page-section">
      <SectionHeading id="audio-title" edit={edit}>
        {t`Audio`}
      </SectionHeading>
      <ul className="grid grid-cols-1 gap-3 sm:gap-4">
        {audio.map((sound, index) => (
          <li key={sound.id}>
            <Island when="idle">
              <Player
                item={sound}
                label={
                  audio.length > 1
                    ? t`Recording ${{ number: index + 1 }}`
                    : t({ message: 'Recording', comment: 'Noun: a sound recording' })
                }
              />
            </Island>
          </li>
        ))}
      </ul>
    </section>
  );
}

import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import AudioPlayer from '../recording/players/audio-player.island';
import type { OwnAlbumItem } from './album';

export function SoundList({ sounds }: { sounds: OwnAlbumItem[] }): ReactNode {
  if (sounds.length === 0) return null;
  return (
    <section id="sounds" aria-labelledby="sounds-title" className="mx-auto mt-4 w-full max-w-2xl">
      <h2 id="sounds-title" className="heading mb-5 text-center">
        {t`Audio`}
      </h2>
      <ul className="grid grid-cols-1 gap-4">
        {sounds.map((sound) => (
          <li key={sound.id} className="grid grid-cols-1 gap-1">
            <AudioPlayer item={sound} />
            <div className="flex items-center gap-3 px-2 text-sm">
              <p className="me-auto truncate text-soft">{sound.filename}</p>
              {sound.fromFamily && !sound.addedBy && <p className="badge shrink-0">{t`From family`}</p>}
              <Link
                to={`?edit=${sound.id}`}
                aria-label={t`Edit ${{ fileName: sound.filename }}`}
                className="button-quiet"
              >
                {t`Edit`}
              </Link>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

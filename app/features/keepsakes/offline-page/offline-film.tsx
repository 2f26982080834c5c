import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { PhotoImage } from '~/features/media/photo-image';
import type { OfflineScene } from './offline-view';

/** The film that was on the page, as its pictures and words in order. It is there whether or not a video was made. */
export function OfflineFilmScenes({ scenes }: { scenes: OfflineScene[] }): ReactNode {
  if (scenes.length === 0) return null;
  return (
    <details className="page page-section max-w-5xl text-center">
      <summary className="button-outline list-none [&::-webkit-details-marker]:hidden">
        {t`The film, scene by scene`}
      </summary>
      <ol className="mt-6 grid grid-cols-2 gap-3 sm:grid-cols-3">
        {scenes.map(({ picture, words }, at) => (
          <li key={at} className="card flex flex-col justify-center gap-1 p-3">
            {picture?.path && (
              <PhotoImage
                photo={picture}
                alt=""
                sizes="320px"
                className="max-h-52 w-full bg-card! object-contain"
              />
            )}
            {words.map((text, line) => (
              <p key={line} dir="auto" className="written font-serif text-sm">
                {text}
              </p>
            ))}
          </li>
        ))}
      </ol>
    </details>
  );
}

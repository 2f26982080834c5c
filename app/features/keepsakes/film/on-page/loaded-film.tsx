import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import { FilmPlayer } from '../player/film-player';
import type { FilmOnPage } from './film-on-page';

/** Takes the poster's place on the memorial's page, and the focus that its link had. */
export function LoadedFilm({ film, filmPath }: { film: FilmOnPage; filmPath: string }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.querySelector<HTMLElement>('.film-controls button')?.focus({ preventScroll: true });
  }, []);

  return (
    <div ref={box} className="relative">
      <FilmPlayer {...film} autoStart />
      <p className="absolute inset-x-0 top-full text-center">
        <a href={`${filmPath}#film-words`} rel="nofollow" className="link-faint">
          {t`Read the film’s words`}
        </a>
      </p>
    </div>
  );
}

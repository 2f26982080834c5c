import { t } from '@lingui/core/macro';
import { useState, type CSSProperties, type MouseEvent, type ReactNode } from 'react';
import { getJson, offlineMessage } from '~/lib/browser/fetch-json';
import { allowWakeLock } from '~/lib/browser/wake-lock';
import { FieldError } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { filmFormats, type FilmFormat } from '../film-format';
import { filmPath, filmStoryboardPath } from '../film-paths';
import { FilmPoster } from '../player/film-poster';
import type { FilmOnPage } from './film-on-page';

interface Props extends Omit<FilmOnPage, 'storyboard'> {
  memorialId: string;
  format: FilmFormat;
}

/** The poster, laid out as the player will be. The player and the film are fetched only when it is tapped. */
export default function PlayFilm({ memorialId, pet, mainPhoto, format }: Props): ReactNode {
  const [player, setPlayer] = useState<ReactNode>(null);
  const [isLoading, setIsLoading] = useState(false);
  const [problem, setProblem] = useState('');
  if (player) return player;

  async function load(): Promise<void> {
    setIsLoading(true);
    setProblem('');
    const [script, film] = await Promise.all([
      import('./loaded-film').catch(() => null),
      getJson<FilmOnPage>(filmStoryboardPath(memorialId)),
    ]);
    setIsLoading(false);
    if (!film.ok) setProblem(film.status === 404 ? t`This film is no longer on the page.` : film.message);
    else if (!script) setProblem(offlineMessage());
    else setPlayer(<script.LoadedFilm film={film.data} filmPath={filmPath(memorialId)} />);
  }

  function play(event: MouseEvent): void {
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (wantsNewTab || (event.target as Element).closest('[data-veil]')) return;
    event.preventDefault();
    allowWakeLock();
    if (!isLoading) void load();
  }

  const { width, height } = filmFormats[format];
  return (
    <div className="film-player" style={{ '--shape': width / height } as CSSProperties}>
      <div className="film-screen" onClick={play}>
        <FilmPoster {...{ pet, mainPhoto, format }} />
      </div>
      <div className="film-controls flex h-14 items-center">
        <a href={filmPath(memorialId)} rel="nofollow" className="button w-full" onClick={play}>
          <Icon name="play" className="size-6" />
          <span key={String(isLoading)}>{isLoading ? t`Loading the film...` : t`Play film`}</span>
        </a>
      </div>
      {problem && <FieldError>{problem}</FieldError>}
    </div>
  );
}

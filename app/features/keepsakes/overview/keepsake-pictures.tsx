import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Veil } from '~/features/media/gentle-mode/veil';
import type { MediaItem } from '~/features/media/media-item';
import type { Pet } from '~/features/memorials/memorial';
import { directionOf, type Language } from '~/lib/language/languages';
import { Icon } from '~/ui/icon';
import { filmPath } from '../film/film-paths';
import { FilmPoster } from '../film/player/film-poster';
import { PagePicture } from '../print/preview/page-picture';
import { pageImage } from '../print/preview/preview';
import { printedKeepsakes, printPath } from '../print/printed-keepsake';

export interface Pictured {
  pet: Pet;
  mainPhoto: MediaItem | null;
  /** An open page reuses a picture that it has loaded, so a change needs a new address. */
  version: string;
  /** The memorial’s, which decides the side that a book or a card opens from. */
  language: Language;
}

/** `sizes` is the width of the whole first page, of which a card shows half. */
const printed = [
  { keepsake: 'book', look: 'as-book', sizes: '(min-width: 40rem) 16rem, 26vw' },
  { keepsake: 'card', look: 'as-card', sizes: '(min-width: 40rem) 20rem, 46vw' },
  { keepsake: 'frame', look: 'as-frame', sizes: '(min-width: 40rem) 10rem, 23vw' },
] as const;

export function KeepsakePictures({
  memorialId,
  pet,
  mainPhoto,
  version,
  language,
}: Pictured & { memorialId: string }): ReactNode {
  return (
    <ul id="print" className={clsx('keepsakes', directionOf(language) === 'rtl' && 'bound-on-right')}>
      <Tile
        to={filmPath(memorialId)}
        title={t`A film`}
        summary={t`Photos, words and music, ready to play and to send.`}
        isFilm
      >
        <FilmPoster pet={pet} mainPhoto={mainPhoto} />
        <span className="absolute end-3 bottom-3 grid size-12 place-items-center rounded-full bg-accent text-on-accent sm:end-5 sm:bottom-5">
          <Icon name="play" className="size-6 fill-current" />
        </span>
      </Tile>
      {printed.map(({ keepsake, look, sizes }) => {
        const { title, summary } = printedKeepsakes(pet.phase)[keepsake];
        const { src, srcSet } = pageImage(memorialId, keepsake, 'front', `version=${version}`);
        return (
          <Tile key={keepsake} to={printPath(memorialId, keepsake)} title={title} summary={summary}>
            <div className={look}>
              {mainPhoto && <Veil item={mainPhoto} label={title} />}
              <PagePicture sizes={sizes} srcSet={srcSet} src={src} alt="" />
            </div>
          </Tile>
        );
      })}
    </ul>
  );
}

interface TileProps {
  to: string;
  title: string;
  summary: string;
  isFilm?: boolean;
  children: ReactNode;
}

/** The link covers the whole tile. Only a veil takes a tap of its own. */
function Tile({ to, title, summary, isFilm = false, children }: TileProps): ReactNode {
  return (
    <li className="group relative">
      <div className={clsx('keepsake-picture', !isFilm && 'keepsake-stage')}>{children}</div>
      <div>
        <h2 className={clsx('text-accent sm:text-2xl', isFilm ? 'text-xl' : 'text-base max-sm:text-center')}>
          <Link to={to} className="underline-offset-4 group-hover:underline after:absolute after:inset-0">
            {title}
          </Link>
        </h2>
        <p className={clsx('text-sm text-soft', !isFilm && 'max-sm:sr-only')}>{summary}</p>
      </div>
    </li>
  );
}

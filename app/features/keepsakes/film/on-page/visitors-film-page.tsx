import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { musicCredit } from '~/features/artwork/music/piece-words';
import { BackLink } from '~/ui/back-link';
import { Island } from '~/ui/island';
import type { VisitorsFilmView } from './film-on-page';
import FilmPlayer from './film-player.island';
import { FilmTranscript } from './film-transcript';

export function VisitorsFilmPage({ view }: { view: VisitorsFilmView }): ReactNode {
  const { storyboard, pet, mainPhoto, viewPath, videoUrl } = view;
  return (
    <div className="page grid max-w-5xl grid-cols-1 gap-3 pt-2 sm:pt-6">
      <div>
        <BackLink to={viewPath}>{pet.name}</BackLink>
        <h1 className="heading written sm:text-center">{t`A film of ${{ petName: pet.name }}`}</h1>
      </div>
      <Island when="idle">
        <FilmPlayer {...{ storyboard, pet, mainPhoto }} />
      </Island>
      {videoUrl && (
        <a href={`${videoUrl}?download`} download className="button-outline justify-self-center">
          {t`Download the video`}
        </a>
      )}
      <div className="mx-auto grid w-full max-w-xl grid-cols-1 gap-3 text-center">
        <FilmTranscript storyboard={storyboard} />
        {storyboard.music && 'pieceId' in storyboard.music.source && (
          <p className="text-sm text-soft">{musicCredit()}</p>
        )}
      </div>
    </div>
  );
}

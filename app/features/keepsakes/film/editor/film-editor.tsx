import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { UndrawableNote } from '~/features/artwork/typesetting/undrawable-note';
import { albumPath } from '~/features/media/album/album';
import { BackLink } from '~/ui/back-link';
import { Icon } from '~/ui/icon';
import { FilmPlayer } from '../player/film-player';
import { FilmTranscript } from '../on-page/film-transcript';
import { VideoPanel } from '../video/video-panel';
import type { PartProps } from './film-form';
import { FormatChoice } from './format-choice';
import { MusicFold } from './music-fold';
import { OnPageChoice } from './on-page-choice';
import { PicturesFold } from './pictures-fold';
import { WordsFold } from './words-fold';
import { useWordsState } from './words-form';

export function FilmEditor({ view, sent }: PartProps): ReactNode {
  const { pet, mainPhoto, storyboard } = view;
  const { format } = storyboard;
  const words = useWordsState({ view, sent });
  return (
    <div className="page pt-2 sm:pt-6">
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-5 max-lg:mx-auto max-lg:max-w-2xl lg:grid-cols-[minmax(0,1fr)_29rem]">
        <div className="grid grid-cols-1 gap-3 lg:sticky lg:top-[calc(var(--bar)+1rem)]">
          <div>
            <BackLink to={view.viewPath}>{pet.name}</BackLink>
            <h1 className="heading written">{t`A film of ${{ petName: pet.name }}`}</h1>
          </div>
          <FilmPlayer {...{ storyboard, pet, mainPhoto }} />
        </div>
        <div className="grid grid-cols-1 gap-5 sm:[&>details>*]:px-6 lg:pt-24">
          {view.pictures.total === 0 && (
            <Link
              to={albumPath(view.memorialId)}
              className="flex min-h-14 items-center justify-center gap-2 rounded-card border border-dashed border-field px-4 py-2 leading-tight font-semibold text-accent hover:bg-tint max-sm:-mx-2"
            >
              <Icon name="plus" />
              <span className="written min-w-0">{t`Add photos of ${{ petName: pet.name }} to the film`}</span>
            </Link>
          )}
          <FormatChoice view={view} sent={sent} />
          <div className="max-sm:-mx-2">
            <VideoPanel
              memorialId={view.memorialId}
              petName={pet.name}
              format={format}
              status={view.video}
              hasUnsavedWords={words.isChanged}
            />
          </div>
          <UndrawableNote
            title={t`The video leaves out a few characters`}
            places={view.undrawable}
            className="max-sm:-mx-2"
          />
          <OnPageChoice view={view} sent={sent} />
          <PicturesFold key={format} view={view} sent={sent} />
          <WordsFold view={view} sent={sent} state={words} />
          <MusicFold view={view} sent={sent} />
          <FilmTranscript storyboard={storyboard} />
        </div>
      </div>
    </div>
  );
}

import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ClosingLandscape } from '~/features/artwork/closing-landscape';
import { MainPhoto } from '~/features/media/main-photo';
import { DetailsCard } from '~/features/memorial-page/details-and-quote';
import { BeforeIForget } from '~/features/memorial-page/life/before-i-forget';
import { FavoriteThings } from '~/features/memorial-page/life/favorite-things';
import { Story } from '~/features/memorial-page/life/story';
import { SectionLinks } from '~/features/memorial-page/section-links';
import { shareMessage } from '~/features/memorial-page/share-targets';
import { TimelineSection } from '~/features/memorial-page/timeline/timeline-section';
import { TributeText } from '~/features/memorial-page/tribute-text';
import { ArchedDrawing, MemorialHeader } from '~/features/memorials/memorial-header';
import { countOfferings } from '~/features/tributes/candles-and-flowers/offering-counts';
import { offeringsSectionWords } from '~/features/tributes/dedications/section-words';
import { wallWords } from '~/features/tributes/memories/wall-words';
import { formatLongDate } from '~/lib/dates/partial-date';
import { currentLanguage } from '~/lib/language/current-language';
import { directionOf } from '~/lib/language/languages';
import { OfflineCounts } from './offline-counts';
import { OfflineFilmScenes } from './offline-film';
import { OfflineFilmVideos } from './offline-film-videos';
import { OfflineLights } from './offline-lights';
import { OfflinePhotos } from './offline-photos';
import { OfflineAudio, OfflineVideos } from './offline-recordings';
import type { OfflineView } from './offline-view';
import { OfflineWall } from './offline-wall';
import { slot } from './slot';

interface Props {
  view: OfflineView;
  siteName: string;
}

export const scenePath = 'page/scene.svg';
export const closingPath = 'page/closing.svg';
export const portraitPath = 'page/portrait.svg';

/**
 * The styles are inline because Windows, when it opens the page from inside the zip, extracts no other file.
 */
export function OfflinePage({ view, siteName }: Props): ReactNode {
  return (
    <html
      lang={currentLanguage()}
      dir={directionOf(currentLanguage())}
      data-theme={view.pet.theme}
      className="has-[[data-viewer]:target]:overflow-hidden"
    >
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{shareMessage(view.pet)}</title>
        <link rel="icon" href={portraitPath} />
        <style {...slot('styles')} />
      </head>
      {/* Hiding the page behind an opened photo keeps the keyboard and screen readers with the photo. */}
      <body className="has-[[data-viewer]:target]:invisible">
        <Memorial view={view} />
        <div className="mt-10">
          <ClosingLandscape theme={view.pet.theme} src={closingPath} />
        </div>
        <footer className="page-narrow py-10 text-center text-sm text-soft">
          <p>{t`This copy was saved from ${siteName} on ${{ date: formatLongDate(view.exportedAt.slice(0, 10)) }}. It needs no internet connection.`}</p>
          <p>{t`If pictures are missing, unzip the whole folder and open this page from there.`}</p>
        </footer>
      </body>
    </html>
  );
}

function Memorial({ view }: { view: OfflineView }): ReactNode {
  const { pet, mainPhoto, counts, life, photos } = view;
  const remembered = <BeforeIForget phase={pet.phase} remembered={life.remembered} />;
  const picture = mainPhoto ? (
    <MainPhoto photo={mainPhoto} petName={pet.name} />
  ) : (
    <ArchedDrawing src={portraitPath} petName={pet.name} phase={pet.phase} />
  );
  return (
    <main className="[--bar:0px]">
      <MemorialHeader pet={pet} scene={scenePath} picture={picture} />
      <div className="mt-6 grid grid-cols-1 gap-14 sm:gap-18">
        <div className="page-narrow flex flex-col gap-9">
          <OfflineCounts counts={counts} phase={pet.phase} />
          {pet.tribute && <TributeText>{pet.tribute}</TributeText>}
        </div>
        <SectionLinks sections={sectionsOf(view)} />
        {!pet.tribute && remembered}
        <Story story={life.story} petName={pet.name} />
        {photos.length > 0 && (
          <section id="photos" aria-labelledby="photos-title" className="page page-section max-w-5xl">
            <h2 id="photos-title" className="heading mb-6 text-center">
              {t`Photos`}
            </h2>
            <OfflinePhotos
              photos={photos}
              idPrefix="photo"
              labelOf={(number) => t`Photo ${number} of ${{ petName: pet.name }}`}
              className="justify-center [--row:7.5rem] sm:[--row:12rem]"
            />
          </section>
        )}
        <OfflineFilmVideos videos={view.filmVideos} />
        <OfflineFilmScenes scenes={view.filmScenes} />
        <OfflineVideos videos={view.videos} petName={pet.name} />
        <OfflineAudio audio={view.audio} />
        <TimelineSection entries={life.timeline} petName={pet.name} />
        <FavoriteThings favorites={life.favorites} />
        {pet.tribute && remembered}
        <OfflineLights view={view} />
        <OfflineWall pet={pet} memoryCount={view.memoryCount} thanks={view.thanks} />
        <div className="page-narrow">
          <DetailsCard pet={pet} publishedAt={view.publishedAt} creator={null} />
        </div>
      </div>
    </main>
  );
}

function sectionsOf({
  pet,
  life,
  photos,
  filmVideos,
  audio,
  counts,
  memoryCount,
}: OfflineView): [string, string][] {
  const sections = [
    ['story', t`Story`, life.story.length],
    ['photos', t`Photos`, photos.length],
    ['film', t`Film`, filmVideos.length],
    ['audio', t`Audio`, audio.length],
    ['timeline', t`Timeline`, life.timeline.length],
    ['favorites', t`Favorites`, Object.keys(life.favorites).length],
    ['lights', offeringsSectionWords(pet, counts).link, countOfferings(counts)],
    ['wall', wallWords(pet).list, memoryCount],
  ] as const;
  return sections.filter(([, , size]) => size > 0).map(([anchor, label]) => [anchor, label]);
}

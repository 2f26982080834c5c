import type { ReactNode } from 'react';
import { href } from 'react-router';
import { AlbumSection } from '~/features/media/album/album-section';
import { GentleSwitch } from '~/features/media/gentle-mode/gentle-switch';
import { MainPhoto } from '~/features/media/main-photo';
import { AudioSection } from '~/features/media/recording/players/audio-section';
import { CanReportContext } from '~/features/media/viewer/can-report-context';
import { MemorialHeader } from '~/features/memorials/memorial-header';
import { OfferingButtons } from '~/features/tributes/candles-and-flowers/offering-buttons';
import { TributeWall } from '~/features/tributes/memories/tribute-wall';
import type { TributeFailure } from '~/features/tributes/tribute-reply';
import type { Tributes } from '~/features/tributes/use-tributes';
import { DetailsAndQuote } from './details-and-quote';
import { BeforeIForget } from './life/before-i-forget';
import { FavoriteThings } from './life/favorite-things';
import { Story } from './life/story';
import { ownerTools } from './load-owner-tools';
import type { MemorialView } from './memorial-view';
import { ShareMenu } from './share-menu';
import { TimelineSection } from './timeline/timeline-section';
import { TodaysRemembrance } from './todays-remembrance';

interface Props {
  view: MemorialView;
  tributes: Tributes;
  /** The server's error for a form that was submitted without scripts. */
  failure?: TributeFailure | undefined;
}

export function MemorialPage({ view, tributes, failure }: Props): ReactNode {
  const { pet, mainPhoto } = view;
  const remembered = <BeforeIForget remembered={view.life.remembered} />;
  const { memories, moreWaiting = 0 } = tributes.wall;
  const waiting = memories.filter(({ status }) => status === 'waiting').length + moreWaiting;

  return (
    <CanReportContext value={Boolean(view.can.report)}>
      {view.owned && ownerTools && (
        <ownerTools.OwnerBar memorialId={view.id} owned={view.owned} shows={view.shows} waiting={waiting} />
      )}
      <MemorialHeader pet={pet} picture={mainPhoto && <MainPhoto photo={mainPhoto} petName={pet.name} />} />
      <TodaysRemembrance pet={pet} today={view.today} />
      <div className="mt-6 grid grid-cols-1 gap-14 sm:gap-18">
        <div className="page-narrow flex flex-col gap-9">
          <OfferingButtons tributes={tributes} failure={failure?.typed ? undefined : failure?.message} />
          {pet.tribute && (
            <p dir="auto" className="written mx-auto max-w-160 font-serif text-lg leading-[1.7] sm:text-xl">
              {pet.tribute}
            </p>
          )}
          <div className="flex flex-col items-center gap-2 print:hidden">
            <ShareMenu
              url={view.shareUrl}
              petName={pet.name}
              note={view.owned && ownerTools ? ownerTools.shareNote(view.owned) : null}
            />
            {view.album.photos.some(({ isDrawing }) => !isDrawing) && <GentleSwitch />}
          </div>
        </div>
        {/* With no tribute, "Before I Forget" moves up to take its place. */}
        {!pet.tribute && remembered}
        <Story story={view.life.story} petName={pet.name} />
        {/* The keys close an open viewer, which could be showing a picture that has gone. */}
        <AlbumSection
          key={`album ${view.mediaRemovals ?? 0}`}
          memorialId={view.id}
          petName={pet.name}
          part={view.album}
          link={view.albumLink}
        />
        <AudioSection audio={view.audio} />
        <TimelineSection
          key={`timeline ${view.mediaRemovals ?? 0}`}
          entries={view.life.timeline}
          petName={pet.name}
        />
        <FavoriteThings favorites={view.life.favorites} />
        {pet.tribute && remembered}
        {view.lifeHints && ownerTools && (
          <ownerTools.EmptyPartsHint memorialId={view.id} petName={pet.name} hints={view.lifeHints} />
        )}
        {view.shows.tributes && (
          <TributeWall
            memorialId={view.id}
            petName={pet.name}
            tributes={tributes}
            can={view.can}
            failure={failure?.typed && failure}
          />
        )}
        <DetailsAndQuote view={view} />
      </div>
      {view.can.report && (
        <p className="mt-6 text-center">
          <a href={href('/memorial/:id/report', { id: view.id })} rel="nofollow" className="link-faint">
            Report this memorial
          </a>
        </p>
      )}
    </CanReportContext>
  );
}

import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { GentleSwitch } from '~/features/media/gentle-mode/gentle-switch';
import { MainPhoto } from '~/features/media/main-photo';
import type { Phase } from '~/features/memorials/memorial';
import { MemorialHeader } from '~/features/memorials/memorial-header';
import { occasionDate, occasions } from '~/features/memorials/remembrance-days';
import { EditLink, SectionInvitation } from '~/features/memorials/section-heading';
import { offeringWords } from '~/features/tributes/candles-and-flowers/offering-words';
import Offerings from '~/features/tributes/candles-and-flowers/offerings.island';
import AskFamily from '~/features/tributes/memory-form/ask-family.island';
import type { TributeFailure } from '~/features/tributes/tribute-reply';
import { Icon } from '~/ui/icon';
import { Island } from '~/ui/island';
import { RefreshablePart } from '~/ui/refreshable-part';
import { tributePageOf, type MemorialView } from './memorial-view';
import type { SectionEdits } from './owner/section-edits';
import { shareNote } from './owner/share-note';
import ShareMenu from './share-menu.island';
import { shareLinks, shareMessage, type FilmToShare } from './share-targets';
import TodaysRemembrance from './todays-remembrance.island';
import { TributeText } from './tribute-text';

interface Props {
  view: MemorialView;
  edits: SectionEdits | undefined;
  failure: TributeFailure | undefined;
  filmToShare: FilmToShare | null;
}

function writeLabel(phase: Phase): string {
  return { living: t`Share a story`, memorial: t`Share a memory` }[phase];
}

/** The top of the page: the pet, the buttons for an offering, the tribute and Share. */
export function Opening({ view, edits, failure, filmToShare }: Props): ReactNode {
  const { pet, mainPhoto, counts, can, mediaRemovals, justOffered, today, askedBy } = view;
  const isAsked = typeof askedBy === 'string';
  const isMemorial = pet.phase === 'memorial';
  // Sent without scripts, from a tab that was open across the goodbye.
  const isLateLove = isMemorial && (failure?.offering ?? justOffered)?.kind === 'love';
  const { name, gender, birthDate, passingDate } = pet;
  return (
    <>
      <div className="relative">
        <RefreshablePart name="header" contentKey={mediaRemovals}>
          <MemorialHeader
            compact={isAsked || view.owned?.send.openFor === 'published'}
            pet={pet}
            today={today}
            picture={mainPhoto && <MainPhoto photo={mainPhoto} petName={name} phase={pet.phase} />}
          />
        </RefreshablePart>
        {edits && (
          <div className="absolute inset-x-0 top-0 mx-auto flex max-w-3xl justify-between p-2 text-sm">
            <EditLink edit={edits.theme} className="bg-card" />
            <EditLink edit={edits.photo} className="bg-card" />
          </div>
        )}
      </div>
      {occasions.some((occasion) => occasionDate(pet, occasion)) && (
        <Island when="idle">
          <TodaysRemembrance
            pet={{ name, gender, birthDate, passingDate }}
            today={today}
            askPath={
              isMemorial && view.owned && view.owned.privacy !== 'private' ? '?send=candle' : undefined
            }
          />
        </Island>
      )}
      <div className={clsx('page-narrow flex flex-col gap-8', isAsked ? 'mt-3' : 'mt-5')}>
        <div className={clsx('flex flex-col', isAsked && 'gap-4')}>
          {isAsked && (
            <Island when="idle">
              <AskFamily page={tributePageOf(view)} askedBy={askedBy} canWrite={can.write} />
            </Island>
          )}
          <Island when="idle">
            <Offerings
              page={tributePageOf(view)}
              offered={offeringWords(pet.phase)}
              alsoNamed={isLateLove ? offeringWords('living') : []}
              {...{ counts, can, justOffered, failure }}
            />
          </Island>
          {can.write && !isAsked && !view.owned && (
            <a href="#write" className="button-quiet mt-1 -mb-3 self-center print:hidden">
              <Icon name="pencil" />
              {writeLabel(pet.phase)}
            </a>
          )}
        </div>
        {pet.tribute && (
          <div id="tribute" className="page-section mx-auto grid max-w-160 grid-cols-1">
            <TributeText>{pet.tribute}</TributeText>
            {edits && <EditLink edit={edits.tribute} className="-me-3 -mb-3 justify-self-end" />}
          </div>
        )}
      </div>
      {!pet.tribute && edits && (
        <div className="mt-12 mb-4 sm:mt-15 sm:mb-7">
          <SectionInvitation
            id="tribute"
            path={edits.tribute.path}
          >{t`Write a few words about ${{ petName: name }}`}</SectionInvitation>
        </div>
      )}
      <div className="page-narrow mt-8 flex flex-col items-center gap-4 print:hidden">
        {!view.isAtDesk && (
          <Island when="idle">
            <ShareMenu
              url={view.shareUrl}
              petName={name}
              message={shareMessage(pet)}
              links={shareLinks(pet, view.shareUrl)}
              note={view.owned && shareNote(view.owned)}
              film={filmToShare}
            />
          </Island>
        )}
        {isMemorial && view.album.photos.some(({ isDrawing }) => !isDrawing) && <GentleSwitch />}
      </div>
    </>
  );
}

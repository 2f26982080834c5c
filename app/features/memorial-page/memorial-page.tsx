import { t } from '@lingui/core/macro';
import { Fragment, type ReactNode } from 'react';
import { href } from 'react-router';
import { ClosingLandscape } from '~/features/artwork/closing-landscape';
import { LettersLink } from '~/features/journal/letters/letters-offer';
import type { Phase } from '~/features/memorials/memorial';
import FollowForm from '~/features/notifications/followers/follow-form.island';
import { ReminderOffer } from '~/features/notifications/reminders/reminder-offer';
import { CreditLine } from '~/features/sharing/prepared-by/credit-line';
import ThankEveryone from '~/features/tributes/answers/thank-everyone.island';
import type { TributeFailure } from '~/features/tributes/tribute-reply';
import { Island } from '~/ui/island';
import { DetailsAndQuote } from './details-and-quote';
import { tributePageOf, type MemorialView } from './memorial-view';
import { Opening } from './opening';
import { ArrivalNote } from './owner/arrival-note';
import { OwnerNotes } from './owner/owner-notes';
import { OwnerToolbar } from './owner/owner-toolbar';
import { OwnersCard } from './owner/owners-card';
import { sectionEdits } from './owner/section-edits';
import type { PageSection } from './page-section';
import { pageSections } from './page-sections';
import { SectionLinks } from './section-links';
import type { FilmToShare } from './share-targets';
import { StaffNote } from './staff-note';

interface Props {
  view: MemorialView;
  /** The server's error for a form that was submitted without scripts. */
  failure?: TributeFailure | undefined;
  /** Follows the photos. It comes from the route, since keepsakes are a later feature than this one. */
  film?: PageSection;
  filmToShare?: FilmToShare | null;
  /** Goes last, before the landscape closes the page. */
  children?: ReactNode;
}

function reportLabel(phase: Phase): string {
  return { living: t`Report this page`, memorial: t`Report this memorial` }[phase];
}

export function MemorialPage({ view, failure, film, filmToShare = null, children }: Props): ReactNode {
  const edits = view.owned ? sectionEdits(view.id, view.pet.phase) : undefined;
  const isWallFailure = failure?.typed && !failure.offering && !failure.form;
  const { owned, shows, pet } = view;
  const isLiving = pet.phase === 'living';
  const sections = pageSections(view, edits, isWallFailure ? failure : undefined, film);

  // The landscape that closes the page takes the place of the footer's margin and rule.
  return (
    <div data-memorial-page className="relative -mb-[calc(5rem+1px)] flex flex-col bg-paper">
      {view.isAtDesk && <StaffNote />}
      {owned?.arrival ? (
        <ArrivalNote view={view} owned={owned} arrival={owned.arrival} />
      ) : (
        owned && <OwnerNotes memorialId={view.id} owned={owned} shows={shows} />
      )}
      {owned && <OwnerToolbar view={view} send={owned.send} />}
      <Opening
        filmToShare={filmToShare}
        view={view}
        edits={edits}
        failure={isWallFailure || failure?.form ? undefined : failure}
      />
      {owned && isLiving && <OwnersCard memorialId={view.id} />}
      <div className="mt-10 flex flex-col gap-14 sm:gap-18 print:block print:*:mt-10">
        <SectionLinks sections={sections.flatMap(({ anchor, label }) => (label ? [[anchor, label]] : []))} />
        {sections.map(({ anchor, content }) => (
          <Fragment key={anchor}>{content}</Fragment>
        ))}
        {owned && shows.tributes && owned.privacy !== 'private' && (
          <Island when="idle">
            <ThankEveryone
              page={tributePageOf(view)}
              thanks={view.wall.thanks}
              failure={failure?.form === 'thanks' ? failure : undefined}
            />
          </Island>
        )}
        {view.canFollow && (
          <Island when="visible">
            <FollowForm memorialId={view.id} failure={failure?.form === 'follow' ? failure : undefined} />
          </Island>
        )}
        <DetailsAndQuote view={view} edit={edits?.details} />
      </div>
      {owned && !isLiving && (
        <ReminderOffer
          memorialId={view.id}
          pet={pet}
          isAsked={owned.hasReminder}
          className="button-quiet mt-6 self-center print:hidden"
        />
      )}
      {owned && owned.privacy !== 'private' && <LettersLink memorialId={view.id} />}
      {owned && isLiving && (
        <p className="mt-6 text-center print:hidden">
          <a href={href('/memorial/:id/goodbye', { id: view.id })} className="link-faint">
            {t({
              message: 'When the day comes',
              comment: 'A quiet link for an owner, for when the pet has died',
            })}
          </a>
        </p>
      )}
      {view.preparedBy && (
        <div className="page-narrow mt-8">
          <CreditLine {...view.preparedBy} />
        </div>
      )}
      {owned?.practice && (
        <p className="mt-2 text-center print:hidden">
          <a href={href('/memorial/:id/prepared-by', { id: view.id })} className="link-faint">
            {t`Who prepared this page`}
          </a>
        </p>
      )}
      {view.can.report && (
        <p className="mt-6 text-center">
          <a href={href('/memorial/:id/report', { id: view.id })} rel="nofollow" className="link-faint">
            {reportLabel(pet.phase)}
          </a>
        </p>
      )}
      {children}
      <div className="mt-10">
        <ClosingLandscape theme={pet.theme} />
      </div>
    </div>
  );
}

import type { ReactNode } from 'react';
import { href } from 'react-router';
import { describePrivacy, privacyDetails } from '~/features/memorials/access/privacy';
import { editPartPath } from '~/features/memorials/edit-parts';
import type { Phase } from '~/features/memorials/memorial';
import type { Arrival } from '~/features/sharing/handover/accepting/just-accepted.server';
import type { MemorialView, OwnerDetails } from '../memorial-view';

interface Props {
  view: MemorialView;
  owned: OwnerDetails;
  arrival: Arrival;
}

const titles: Record<Phase, (name: string) => string> = {
  living: (name) => `${name}’s page is yours now`,
  memorial: (name) => `${name}’s memorial is yours now`,
};

/** Takes the place of the owner's notes once, for someone who has just accepted the page. */
export function ArrivalNote({ view: { id, pet, shows }, owned, arrival }: Props): ReactNode {
  return (
    <section aria-label="For the owner" className="bg-card print:hidden">
      <div className="page-narrow flex flex-col items-center gap-2 py-5 text-center">
        <p role="status" className="written font-serif text-2xl text-balance">
          {titles[pet.phase](pet.name)}
        </p>
        <p className="text-soft">
          {`It is ${privacyDetails(owned.privacy).label.toLowerCase()}. ${describePrivacy(owned.privacy, owned)}`}
        </p>
        {owned.needsWayBack && (
          <p className="font-semibold">
            Next, save your recovery link. The card or link works only once, so for now only this browser can
            open the page as yours.
          </p>
        )}
        <div className="mt-1 flex flex-wrap justify-center gap-x-3 gap-y-1 empty:hidden">
          {owned.needsWayBack && (
            <a href={href('/recovery-link')} className="button">
              Save your recovery link
            </a>
          )}
          {arrival.noteId && (
            <a
              href={shows.tributes ? `#memory-${arrival.noteId}` : `${editPartPath(id, 'settings')}#parts`}
              className="button-quiet"
            >
              {shows.tributes
                ? 'Read the note that came with it'
                : 'Switch on the wall to read the note that came with it'}
            </a>
          )}
        </div>
      </div>
    </section>
  );
}

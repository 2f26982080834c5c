import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { describePrivacy, type Privacy } from '~/features/memorials/access/privacy';
import { editPartPath } from '~/features/memorials/edit-parts';
import type { Arrival } from '~/features/sharing/handover/accepting/just-accepted.server';
import type { MemorialView, OwnerDetails } from '../memorial-view';

interface Props {
  view: MemorialView;
  owned: OwnerDetails;
  arrival: Arrival;
}

function statePrivacy(privacy: Privacy): string {
  return {
    public: t({ message: 'It is public.', comment: 'Of the page or memorial' }),
    unlisted: t({ message: 'It is unlisted.', comment: 'Of the page or memorial' }),
    private: t({ message: 'It is private.', comment: 'Of the page or memorial' }),
  }[privacy];
}

/** Takes the place of the owner's notes once, for someone who has just accepted the page. */
export function ArrivalNote({ view: { id, pet, shows }, owned, arrival }: Props): ReactNode {
  return (
    <section aria-label={t`For the owner`} className="bg-card print:hidden">
      <div className="page-narrow flex flex-col items-center gap-2 py-5 text-center">
        <p role="status" className="written font-serif text-2xl text-balance">
          {pet.phase === 'living'
            ? t`${{ petName: pet.name }}’s page is yours now`
            : t`${{ petName: pet.name }}’s memorial is yours now`}
        </p>
        <p className="text-soft">
          {`${statePrivacy(owned.privacy)} ${describePrivacy(owned.privacy, owned)}`}
        </p>
        {owned.needsWayBack && (
          <p className="font-semibold">
            {t`Next, save your recovery link. The card or link works only once, so for now only this browser can open the page as yours.`}
          </p>
        )}
        <div className="mt-1 flex flex-wrap justify-center gap-x-3 gap-y-1 empty:hidden">
          {owned.needsWayBack && (
            <a href={href('/recovery-link')} className="button">
              {t`Save your recovery link`}
            </a>
          )}
          {arrival.noteId && (
            <a
              href={shows.tributes ? `#memory-${arrival.noteId}` : `${editPartPath(id, 'settings')}#parts`}
              className="button-quiet"
            >
              {shows.tributes
                ? t`Read the note that came with it`
                : t`Switch on the wall to read the note that came with it`}
            </a>
          )}
        </div>
      </div>
    </section>
  );
}

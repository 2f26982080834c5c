import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { privacyDetails } from '~/features/memorials/privacy';
import { switchedOff, type Shows } from '~/features/memorials/shows';
import { plural } from '~/lib/text';
import { Icon } from '~/ui/icon';
import type { Owned } from './memorial-view';

interface Props {
  memorialId: string;
  owned: Owned;
  shows: Shows;
  waiting: number;
}

export function OwnerBar({ memorialId, owned, shows, waiting }: Props): ReactNode {
  const { label, icon } = privacyDetails[owned.privacy];
  const off = switchedOff(shows);
  return (
    <section aria-label="For the owner" className="bg-card print:hidden">
      <div className="page flex flex-wrap items-center justify-between gap-x-6 gap-y-2 py-3">
        <div className="flex min-w-64 flex-1 items-center gap-3">
          <p className="badge shrink-0">
            <Icon name={icon} className="size-4" />
            {label}
          </p>
          <p className="text-sm leading-tight text-soft">{noteFor(owned)}</p>
        </div>
        <div className="flex flex-wrap items-center gap-2">
          <Link to={`/memorial/${memorialId}/edit`} className="button-outline min-h-11 px-4">
            <Icon name="pencil" />
            Edit Memorial
          </Link>
          <Link to={`/memorial/${memorialId}/sharing`} className="button-quiet">
            Invite family
          </Link>
          <Link to={`/memorial/${memorialId}/keepsakes`} className="button-quiet">
            Keepsakes
          </Link>
          {waiting > 0 && (
            <a key={waiting} href="#wall" className="button-quiet">
              {`${plural(waiting, 'memory', 'memories')} to read`}
            </a>
          )}
        </div>
        {owned.hasTakedowns && (
          <p className="w-full text-sm text-soft">
            {'Something on this page was taken down. '}
            <Link to="/dashboard#taken-down" className="link">
              See what, and why
            </Link>
          </p>
        )}
        {off.length > 0 && (
          <p className="w-full text-sm text-soft">
            {`Switched off, and hidden from visitors: ${off.join(', ')}. `}
            <Link to={`/memorial/${memorialId}/edit#parts`} className="link">
              Choose what is shown
            </Link>
          </p>
        )}
      </div>
    </section>
  );
}

function noteFor({ privacy, hasPassword, holdBack }: Owned): string {
  if (privacy === 'unlisted' && hasPassword) return 'Only people with the link and the password can visit.';
  if (privacy !== 'public' || !holdBack) return privacyDetails[privacy].summary;
  const remedy = holdBack === 'guest' ? 'it belongs to an account' : "its owner's email address is confirmed";
  return `Anyone can visit. It will appear in the gallery once ${remedy}.`;
}

import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { privacyDetails, describePrivacy } from '~/features/memorials/access/privacy';
import { hiddenSectionTitles, type SectionVisibility } from '~/features/memorials/fields/section-visibility';
import { plural } from '~/lib/text';
import { Icon } from '~/ui/icon';
import type { OwnerDetails } from './memorial-view';

interface Props {
  memorialId: string;
  owned: OwnerDetails;
  shows: SectionVisibility;
  waiting: number;
}

const tools = [
  { path: 'edit', icon: 'pencil', label: 'Edit Memorial' },
  { path: 'sharing', icon: 'heart', label: 'Invite family' },
  { path: 'keepsakes', icon: 'photo', label: 'Keepsakes' },
] as const;

export function OwnerBar({ memorialId, owned, shows, waiting }: Props): ReactNode {
  const { label, icon } = privacyDetails[owned.privacy];
  const off = hiddenSectionTitles(shows);
  return (
    <section aria-label="For the owner" data-owner-tools className="bg-card print:hidden">
      <div className="page flex flex-wrap items-center gap-2 py-3">
        <div className="flex min-w-64 flex-1 items-center gap-3 sm:mr-4">
          <p className="badge shrink-0">
            <Icon name={icon} className="size-4" />
            {label}
          </p>
          <p className="text-sm leading-tight text-soft">{describePrivacy(owned.privacy, owned)}</p>
        </div>
        <div className="flex gap-1.5 max-sm:w-full sm:gap-2">
          {tools.map((tool) => (
            <Link
              key={tool.path}
              to={href(`/memorial/:id/${tool.path}`, { id: memorialId })}
              className="button-quiet border-line text-sm max-sm:min-w-min max-sm:flex-auto max-sm:flex-col max-sm:gap-0.5 max-sm:rounded-2xl max-sm:px-1 sm:px-4"
            >
              <Icon name={tool.icon} />
              {tool.label}
            </Link>
          ))}
        </div>
        {waiting > 0 && (
          <a
            key={waiting}
            href="#wall"
            className="button-quiet bg-tint px-4 text-sm max-sm:w-full max-sm:rounded-2xl"
          >
            <Icon name="mail" />
            {`${plural(waiting, 'memory', 'memories')} to read`}
          </a>
        )}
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
            <Link to={`${href('/memorial/:id/edit', { id: memorialId })}#parts`} className="link">
              Choose what is shown
            </Link>
          </p>
        )}
      </div>
    </section>
  );
}

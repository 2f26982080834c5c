import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { privacyDetails, describePrivacy } from '~/features/memorials/access/privacy';
import { editPartPath } from '~/features/memorials/edit-parts';
import { hiddenSectionTitles, type SectionVisibility } from '~/features/memorials/fields/section-visibility';
import { currentLocale } from '~/lib/language/current-language';
import { Icon } from '~/ui/icon';
import type { OwnerDetails } from '../memorial-view';

interface Props {
  memorialId: string;
  owned: OwnerDetails;
  shows: SectionVisibility;
}

/** Says who sees the page, and what of it they do not. */
export function OwnerNotes({ memorialId, owned, shows }: Props): ReactNode {
  const { label, icon } = privacyDetails(owned.privacy);
  const off = hiddenSectionTitles(shows, owned.phase);
  const list = new Intl.ListFormat(currentLocale(), { style: 'narrow' });
  return (
    <section aria-label={t`For the owner`} className="bg-card print:hidden">
      <div className="page grid grid-cols-1 gap-1 py-2 text-sm leading-tight text-soft sm:justify-items-center">
        <div className="flex items-center gap-3">
          <p className="badge shrink-0">
            <Icon name={icon} className="size-4" />
            {label}
          </p>
          <p>{describePrivacy(owned.privacy, owned)}</p>
        </div>
        {owned.needsWayBack && !owned.send.asksEmail && (
          <p className="py-1">
            {t`You have no account.`}{' '}
            <a href="/recovery-link" className="link">
              {t`Save your recovery link`}
            </a>
          </p>
        )}
        {owned.practice?.isOnWall && owned.privacy !== 'public' && (
          <p className="py-1">
            {t`The name and years are also on a practice’s wall, as you chose.`}{' '}
            <a href={`${href('/memorial/:id/prepared-by', { id: memorialId })}#wall`} className="link">
              {t`Change this`}
            </a>
          </p>
        )}
        {owned.hasTakedowns && (
          <p className="py-1">
            {t`Something on this page was taken down.`}{' '}
            <a href="/dashboard#taken-down" className="link">
              {t`See what, and why`}
            </a>
          </p>
        )}
        {off.length > 0 && (
          <p className="py-1">
            {t`Switched off, and hidden from visitors: ${{ sections: list.format(off) }}.`}{' '}
            <a href={`${editPartPath(memorialId, 'settings')}#parts`} className="link">
              {t`Choose what is shown`}
            </a>
          </p>
        )}
      </div>
    </section>
  );
}

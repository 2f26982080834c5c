import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { Icon } from '~/ui/icon';

/** For a practice's staff, on a page that they are preparing. */
export function StaffNote(): ReactNode {
  return (
    <section aria-label={t`For staff`} className="bg-card print:hidden">
      <div className="page flex flex-wrap items-center justify-center gap-x-3 pt-2 text-sm leading-tight text-soft sm:pt-0">
        <div className="flex items-center gap-3">
          <p className="badge shrink-0">
            <Icon name="lock" className="size-4" />
            {t({ message: 'Private', comment: 'Who can see a page' })}
          </p>
          <p>{t`Only your practice can open this page, until the family accepts it.`}</p>
        </div>
        <a href={href('/practice')} className="button-quiet">
          {t`Back to the desk`}
        </a>
      </div>
    </section>
  );
}

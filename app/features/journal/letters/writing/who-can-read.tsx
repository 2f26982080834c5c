import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { Icon } from '~/ui/icon';

export function WhoCanRead({ needsWayBack }: { needsWayBack: boolean }): ReactNode {
  return (
    <section className="mt-10 flex gap-3 text-sm text-soft">
      <Icon name="lock" className="mt-0.5 size-5 text-accent" />
      <div className="grid gap-1.5">
        <h2 className="font-sans text-base font-semibold text-ink">{t`Only you can open your letters`}</h2>
        <p>
          {t`No visitor or co-owner can read them, or tell that you have written, whatever the page’s privacy. They are not encrypted, so whoever runs this site could read them in its database and backups. Your own complete copy holds them too, so take care whom you give it to.`}
        </p>
        {needsWayBack && (
          <div>
            <p>
              {t`Without an account, only this browser can reach them, and they move to whichever account signs in on it.`}
            </p>
            <Link to={href('/recovery-link')} className="link inline-flex min-h-11 items-center">
              {t`Save your recovery link`}
            </Link>
          </div>
        )}
      </div>
    </section>
  );
}

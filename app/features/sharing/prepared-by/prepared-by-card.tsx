import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';

/** The way to the owner's choices from "Family and sharing". */
export function PreparedByCard({ memorialId }: { memorialId: string }): ReactNode {
  return (
    <section className="card p-5 max-sm:-mx-2 sm:p-8">
      <h2 className="text-2xl">{t`Who prepared this page`}</h2>
      <p className="mt-1 text-soft">{t`A practice began this page. It is named only if you choose.`}</p>
      <Link
        to={href('/memorial/:id/prepared-by', { id: memorialId })}
        className="button-outline mt-4"
      >{t`Choose what is shown`}</Link>
    </section>
  );
}

import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { GuideCards } from '../guide-cards';
import type { GuideSummary } from '../guide-view';

export function RelatedGuides({ guides }: { guides: GuideSummary[] }): ReactNode {
  return (
    <nav aria-labelledby="related-guides" className="page mt-16 print:hidden">
      <div className="flex flex-wrap items-baseline justify-between gap-x-6">
        <h2 id="related-guides" className="heading">
          {t`Related guides`}
        </h2>
        <a href="/resources" className="link inline-flex min-h-11 items-center">
          {t`All guides`}
        </a>
      </div>
      <GuideCards guides={guides} />
    </nav>
  );
}

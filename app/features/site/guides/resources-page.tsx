import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Banner } from './page/banner';
import { Breadcrumb } from './page/breadcrumb';
import { ClosingCallToAction } from './page/closing-call-to-action';
import { GuideCards } from './guide-cards';
import type { SupportLinesView, GuideTopic } from './guide-view';
import { SupportLines, supportSection } from './support-lines';

export interface ResourcesPageData {
  topics: GuideTopic[];
  supportLines: SupportLinesView;
  origin: string;
}

export function ResourcesPage({ topics, supportLines, origin }: ResourcesPageData): ReactNode {
  const closing = {
    heading: t`A page of their own`,
    text: t`When you are ready, a name is enough to begin. The photos and the words can come later.`,
    buttons: [{ label: t`Create a Free Memorial`, to: '/register' }],
  };
  return (
    <>
      <Breadcrumb origin={origin} path="/resources" labels={{ '/resources': t`Resources` }} />
      <Banner title={t`Help for when a pet has died`} theme="lavender" animal="other">
        <p className="mx-auto mt-4 max-w-xl font-serif text-lg text-soft">
          {t`Guides for the last weeks and the first days, for finding the words, and for remembering. Read what you need and leave the rest.`}
        </p>
        <nav
          aria-label={t`Topics`}
          className="mt-7 grid grid-cols-2 justify-center gap-2 sm:flex sm:flex-wrap"
        >
          {[...topics, supportSection()].map(({ id, heading }) => (
            <a
              key={id}
              href={`#${id}`}
              className="button-outline min-h-11 border-line px-2 text-sm text-balance sm:px-4"
            >
              {heading}
            </a>
          ))}
        </nav>
      </Banner>
      {topics.map(({ id, heading, guides }) => (
        <section key={id} id={id} className="page mt-14">
          <h2 className="heading">{heading}</h2>
          <GuideCards guides={guides} />
        </section>
      ))}
      <div className="page-narrow">
        <SupportLines {...supportLines} />
        <ClosingCallToAction closing={closing} theme="lavender" />
      </div>
    </>
  );
}

import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatNumber } from '~/lib/language/current-language';
import type { Html } from '../guides/guide-view';
import { Banner } from '../guides/page/banner';
import { Breadcrumb } from '../guides/page/breadcrumb';
import { ProseText } from '../guides/prose-text';
import type { HelpArticle, HelpSection } from './help-article';
import { helpLabel } from './help-label';
import { StillStuck } from './still-stuck';

export interface HelpTopicData {
  article: HelpArticle<Html>;
  origin: string;
  path: string;
}

export function HelpTopicPage({
  article: { title, answer, sections },
  origin,
  path,
}: HelpTopicData): ReactNode {
  return (
    <>
      <Breadcrumb origin={origin} path={path} labels={{ '/help': helpLabel(), [path]: title }} />
      <article>
        <Banner title={title} theme="forest">
          <p className="mx-auto mt-4 max-w-xl font-serif text-lg text-soft">{answer}</p>
        </Banner>
        <div className="mx-auto max-w-[43rem] px-5">
          {sections.map((section) => (
            <Section key={section.heading} {...section} />
          ))}
          <StillStuck />
          <p className="mt-10 text-center print:hidden">
            <a href="/help" className="button-outline">{t`See all help`}</a>
          </p>
        </div>
      </article>
    </>
  );
}

function Section({ heading, steps = [], paragraphs = [] }: HelpSection<Html>): ReactNode {
  return (
    <section className="mt-10 space-y-4">
      <h2 className="text-2xl">{heading}</h2>
      {steps.length > 0 && (
        <ol className="card space-y-4 p-5 sm:p-7">
          {steps.map((step, index) => (
            <li key={step.html} className="flex items-baseline gap-4">
              <span className="grid size-8 shrink-0 place-items-center rounded-full bg-tint font-semibold text-accent">
                {formatNumber(index + 1)}
              </span>
              <ProseText text={step} />
            </li>
          ))}
        </ol>
      )}
      {paragraphs.map((paragraph) => (
        <p key={paragraph.html}>
          <ProseText text={paragraph} />
        </p>
      ))}
    </section>
  );
}

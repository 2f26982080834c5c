import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { helpPath } from '~/lib/help-topics';
import { Icon } from '~/ui/icon';
import { Banner } from '../guides/page/banner';
import { Breadcrumb } from '../guides/page/breadcrumb';
import type { HelpSummary } from './help-article';
import { helpLabel } from './help-label';
import { StillStuck } from './still-stuck';

export interface HelpIndexData {
  summaries: HelpSummary[];
  origin: string;
}

export function HelpIndexPage({ summaries, origin }: HelpIndexData): ReactNode {
  return (
    <>
      <Breadcrumb origin={origin} path="/help" labels={{ '/help': helpLabel() }} />
      <Banner title={t`How can we help?`} theme="forest" animal="dog" />
      <div className="mx-auto mt-8 max-w-[43rem] px-5">
        <ul className="card divide-y divide-line px-5 sm:px-8">
          {summaries.map(({ topic, title, answer }) => (
            <li key={topic} className="relative flex items-center justify-between gap-4 py-5">
              <div className="min-w-0">
                <h2 className="text-xl leading-tight">
                  <a href={helpPath(topic)} className="after:absolute after:inset-0 hover:underline">
                    {title}
                  </a>
                </h2>
                <p className="mt-1.5 text-sm text-soft">{answer}</p>
              </div>
              <Icon name="right" className="size-5 shrink-0 text-accent" />
            </li>
          ))}
        </ul>
        <StillStuck />
      </div>
    </>
  );
}

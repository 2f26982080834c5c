import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import type { TextLanguage } from '../text-language';

interface Props {
  sections: { id: string; heading: string; language?: TextLanguage }[];
}

/** Collapsed above the text on narrow screens, and in the margin on wide ones. */
export function TableOfContents({ sections }: Props): ReactNode {
  return (
    <nav
      aria-label={t`On this page`}
      className="max-xl:mt-7 xl:absolute xl:inset-y-0 xl:end-full xl:me-8 xl:w-56 print:hidden"
    >
      <details className="group card xl:hidden">
        <summary className="flex min-h-13 list-none items-center justify-between rounded-card px-5 font-semibold [&::-webkit-details-marker]:hidden">
          {t`On this page`}
          <Icon name="down" className="size-5 text-accent group-open:rotate-180" />
        </summary>
        <div className="px-5 pb-4">
          <SectionLinks sections={sections} />
        </div>
      </details>
      <div className="sticky top-24 max-h-[calc(100dvh-7rem)] overflow-y-auto p-1.5 text-sm max-xl:hidden">
        <p className="mb-2 font-semibold">{t`On this page`}</p>
        <SectionLinks sections={sections} />
      </div>
    </nav>
  );
}

function SectionLinks({ sections }: Props): ReactNode {
  return (
    <ol className="border-s border-line">
      {sections.map(({ id, heading, language }) => (
        <li key={id}>
          <a
            href={`#${id}`}
            className="-ms-px flex min-h-11 items-center border-s-2 border-transparent py-1.5 ps-4 leading-snug text-accent hover:border-accent hover:underline xl:text-soft"
          >
            <span {...language}>{heading}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}

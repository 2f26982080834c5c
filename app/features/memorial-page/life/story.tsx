import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SectionHeading, type SectionEdit } from '~/features/memorials/section-heading';
import { Icon } from '~/ui/icon';
import { splitStory } from './split-story';

export function Story({
  story,
  petName,
  edit,
}: {
  story: string;
  petName: string;
  edit?: SectionEdit;
}): ReactNode {
  if (!story) return null;
  const [opening, rest] = splitStory(story);
  return (
    <section id="story" aria-labelledby="story-title" className="page-narrow page-section">
      <SectionHeading id="story-title" edit={edit}>{t`The Story of ${petName}`}</SectionHeading>
      <div className="mx-auto max-w-160 font-serif leading-[1.75] sm:text-lg sm:leading-[1.75]">
        <p dir="auto" className="written">
          {opening}
        </p>
        {rest && (
          <details className="group printed-open">
            <summary className="my-3 flex min-h-11 list-none items-center gap-2 rounded-xl font-sans text-base font-semibold text-accent before:me-2 before:h-px before:flex-1 before:bg-line after:ms-2 after:h-px after:flex-1 after:bg-line print:invisible [&::-webkit-details-marker]:hidden">
              <span className="group-open:hidden">{t`Read the rest`}</span>
              <span className="hidden group-open:inline">{t`Show less`}</span>
              <Icon name="down" className="size-5 group-open:rotate-180" />
            </summary>
            <p dir="auto" className="written">
              {rest}
            </p>
          </details>
        )}
      </div>
    </section>
  );
}

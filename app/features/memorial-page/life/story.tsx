import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import { splitStory } from './split-story';

export function Story({ story, petName }: { story: string; petName: string }): ReactNode {
  if (!story) return null;
  const [opening, rest] = splitStory(story);
  return (
    <section aria-labelledby="story-title" className="page-narrow">
      <h2 id="story-title" className="heading written mb-6 text-center">{`The Story of ${petName}`}</h2>
      <div className="mx-auto max-w-160 font-serif leading-[1.75] sm:text-lg sm:leading-[1.75]">
        <p dir="auto" className="written">
          {opening}
        </p>
        {rest && (
          <details className="group print:details-content:[content-visibility:visible]">
            <summary className="my-3 flex min-h-11 list-none items-center gap-2 rounded-xl font-sans text-base font-semibold text-accent before:mr-2 before:h-px before:flex-1 before:bg-line after:ml-2 after:h-px after:flex-1 after:bg-line print:invisible [&::-webkit-details-marker]:hidden">
              <span className="group-open:hidden">Read the rest</span>
              <span className="hidden group-open:inline">Show less</span>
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

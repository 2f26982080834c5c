import type { ReactNode } from 'react';
import { answersTitle } from '~/features/memorials/life/prompt-wording';
import type { Phase } from '~/features/memorials/memorial';
import { SectionHeading, type SectionEdit } from '~/features/memorials/section-heading';
import { Icon } from '~/ui/icon';
import type { AnsweredPrompt } from './life-view';

export function BeforeIForget({
  phase,
  remembered,
  edit,
}: {
  phase: Phase;
  remembered: AnsweredPrompt[];
  edit?: SectionEdit;
}): ReactNode {
  if (remembered.length === 0) return null;
  return (
    <section id="before-i-forget" aria-labelledby="remembered-title" className="page-narrow page-section">
      <div className="card px-6 py-9 text-center sm:px-12 sm:py-12">
        <SectionHeading id="remembered-title" edit={edit} className="">
          {answersTitle(phase)}
        </SectionHeading>
        <div className="mt-4 mb-7 flex items-center justify-center gap-3 text-accent before:h-px before:w-14 before:bg-accent/35 after:h-px after:w-14 after:bg-accent/35">
          <Icon name="heart" />
        </div>
        <dl className="grid grid-cols-1 gap-x-10 gap-y-7 sm:grid-cols-2 sm:gap-y-9">
          {remembered.map(({ topic, words, answer }) => (
            <div key={topic} className="break-inside-avoid sm:last:odd:col-span-2">
              <dt className="written text-sm font-semibold text-accent">{words}</dt>
              <dd dir="auto" className="written mt-1 font-serif text-lg leading-snug text-balance sm:text-xl">
                {answer}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </section>
  );
}

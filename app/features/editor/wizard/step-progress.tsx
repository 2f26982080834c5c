import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { Icon } from '~/ui/icon';
import { stepTitles } from './drafts/draft';
import { wizardFormId } from './drafts/use-draft';

export function StepProgress({
  step,
  phase,
  canAdvance,
}: {
  step: number;
  phase: Phase;
  canAdvance: boolean;
}): ReactNode {
  return (
    <nav aria-label={t({ message: 'Progress', comment: 'Names the row of steps, for screen readers' })}>
      <ol className="grid grid-cols-5">
        {stepTitles(phase).map((title, index) => {
          const number = index + 1;
          return (
            <li
              key={title}
              className={clsx(
                'relative not-first:before:absolute not-first:before:top-[1.35rem] not-first:before:end-1/2 not-first:before:h-0.5 not-first:before:w-full',
                number <= step ? 'before:bg-accent' : 'before:bg-line',
              )}
            >
              <button
                form={wizardFormId}
                name="goTo"
                value={number}
                aria-current={number === step ? 'step' : undefined}
                disabled={number > step + Number(canAdvance)}
                className="relative z-10 flex w-full flex-col items-center gap-1.5 rounded-2xl text-sm leading-tight text-soft aria-[current]:font-semibold aria-[current]:text-ink"
              >
                <span
                  aria-hidden="true"
                  className={clsx(
                    'grid size-11 place-items-center rounded-full border-2 font-semibold',
                    number === step && 'border-accent bg-accent text-on-accent',
                    number < step && 'border-accent bg-card text-accent',
                    number > step && 'border-line bg-card',
                  )}
                >
                  {number < step ? <Icon name="check" /> : number}
                </span>
                <span className="max-sm:sr-only">{title}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}

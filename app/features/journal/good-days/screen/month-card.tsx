import { t } from '@lingui/core/macro';
import type { ComponentProps, ReactNode } from 'react';
import { formatLongDate } from '~/lib/dates/partial-date';
import { addMonths } from '../calendar-dates';
import { moodLabels, moods } from '../good-days';
import { MonthGrid } from './month-grid';
import { MoodMark } from './mood-mark';
import { StepLink } from './step-link';

type Props = ComponentProps<typeof MonthGrid> & { firstMonth: string; lastMonth: string };

export function MonthCard({ firstMonth, lastMonth, ...grid }: Props): ReactNode {
  const { month, people, today } = grid;
  const step = (count: 1 | -1, label: string): ReactNode => (
    <StepLink to={`?month=${addMonths(month, count)}`} {...{ count, label }} />
  );
  return (
    <section aria-labelledby="month-title" className="card px-2 py-4 max-sm:-mx-2 sm:p-8 sm:pt-6">
      <div className="mb-2 grid min-h-11 grid-cols-[2.75rem_1fr_2.75rem] items-center">
        {month > firstMonth ? step(-1, t`The month before`) : <span />}
        <h2 id="month-title" aria-live="polite" className="text-center text-2xl">
          <span key={month}>{formatLongDate(month)}</span>
        </h2>
        {month < lastMonth && step(1, t`The month after`)}
      </div>
      <MonthGrid {...grid} />
      <div
        aria-hidden="true"
        className="grid grid-cols-1 gap-1.5 border-t border-line px-3 pt-3 text-sm text-soft"
      >
        <p className="flex flex-wrap justify-center gap-x-5">
          {moods.map((mood) => (
            <span key={mood} className="flex items-center gap-1.5">
              <MoodMark mood={mood} className="size-6" />
              {moodLabels()[mood]}
            </span>
          ))}
        </p>
        <p className="flex flex-wrap justify-center gap-x-5 gap-y-1 empty:hidden">
          {people.map(({ id, name, initial }) => (
            <span key={id} className="flex min-w-0 items-center gap-1.5">
              {people.length > 1 && (
                <span className="grid h-6 min-w-6 place-items-center rounded-full bg-tint text-[0.75rem] font-semibold text-ink">
                  {initial}
                </span>
              )}
              <bdi className="min-w-0 wrap-anywhere">{name}</bdi>
            </span>
          ))}
        </p>
      </div>
      {today && (
        <p className="mt-1.5 text-center text-sm text-soft">{t`Choose an earlier day to fill it in.`}</p>
      )}
    </section>
  );
}

import { ph, t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { KeyboardEvent, ReactNode } from 'react';
import { Link } from 'react-router';
import { earliestDay, latestDay } from '~/lib/dates/partial-date';
import { arrowStep } from '~/lib/language/reading-order';
import { addDays, monthOf, weeksBetween } from '../calendar-dates';
import { formatDay } from '~/lib/dates/format-day';
import type { Mood } from '../good-days';
import type { Person } from '../people';
import { dayLink } from './day-link';
import { MoodMark } from './mood-mark';

interface Props {
  month: string;
  /** Those who marked a day in this month. */
  people: Person[];
  /** Null when the days are only to be read. */
  today: string | null;
  openDate: string | null;
}

const spoken: Record<Mood | 'none', (name: string) => string> = {
  good: (personName) => t`${personName}: a good day.`,
  mixed: (personName) => t`${personName}: a mixed day.`,
  hard: (personName) => t`${personName}: a hard day.`,
  none: (personName) => t`${personName}: a note or checked items.`,
};

const daysMovedBy: Partial<Record<string, number>> = {
  ArrowUp: -7,
  ArrowDown: 7,
};

/** Up to this many people each keep a line of their own in every day, so that the eye can follow one along a week. */
const mostAligned = 3;

export function MonthGrid({ month, ...rest }: Props): ReactNode {
  const weeks = weeksBetween(earliestDay(month), latestDay(month));
  return (
    <table aria-labelledby="month-title" className="h-px w-full table-fixed">
      <thead>
        <tr>
          {weeks[0]?.map((date) => (
            <th
              key={date}
              scope="col"
              abbr={formatDay(date, 'weekday')}
              className="pb-1 text-[0.875rem] font-normal text-soft"
            >
              {formatDay(date, 'shortWeekday')}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0]} className="border-t border-line">
            {week.map((date) => (
              <td key={date} className="h-full px-0 py-1 align-top">
                {monthOf(date) === month && <DayCell date={date} {...rest} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function DayCell({ date, people, today, openDate }: Omit<Props, 'month'> & { date: string }): ReactNode {
  const marks = people.map((person) => ({ person, day: person.days.find((day) => day.date === date) }));
  const isAlone = people.length <= 1;
  const isAligned = people.length <= mostAligned && marks.some(({ day }) => day);
  const canOpen = today !== null && date <= today;
  const className = 'flex h-full min-h-16 flex-col items-center gap-0.5 rounded-xl pt-0.5 pb-1.5';
  const content = (
    <>
      <span className="sr-only">
        {[
          t({
            message: `${ph({ date: formatDay(date, 'long') })}.`,
            comment: 'Read aloud for a day in the calendar, before what was marked on it',
          }),
          ...marks.flatMap(({ person, day }) => (day ? spoken[day.mood ?? 'none'](person.name) : [])),
        ].join(' ')}
      </span>
      <span
        aria-hidden="true"
        className={clsx(
          'grid size-6.5 place-items-center rounded-full font-serif text-[0.9375rem] leading-none',
          date === today ? 'bg-accent font-semibold text-on-accent' : !canOpen && 'text-soft',
        )}
      >
        {formatDay(date, 'day')}
      </span>
      {marks
        .filter(({ day }) => day ?? isAligned)
        .map(({ person, day }) => (
          <span
            key={person.id}
            aria-hidden="true"
            className={clsx('flex items-center gap-px', isAlone ? 'h-8' : 'h-6 sm:h-7')}
          >
            {day && !isAlone && (
              <span className="min-w-2.5 text-center text-[0.75rem] leading-none font-semibold text-soft">
                {person.initial}
              </span>
            )}
            {day && <MoodMark mood={day.mood} className={isAlone ? 'size-8' : 'size-6 sm:size-7'} />}
          </span>
        ))}
    </>
  );
  if (!canOpen) return <div className={clsx('relative', className)}>{content}</div>;
  return (
    <Link
      id={`date-${date}`}
      to={`${dayLink(date, today)}#day`}
      aria-current={date === today ? 'date' : undefined}
      onKeyDown={(event) => moveFocus(event, date)}
      className={clsx(
        'relative hover:bg-tint',
        className,
        date === openDate && 'bg-tint ring-1 ring-accent ring-inset',
      )}
    >
      {content}
    </Link>
  );
}

function moveFocus(event: KeyboardEvent, from: string): void {
  const count = event.altKey || event.metaKey ? undefined : arrowStep(event.key) || daysMovedBy[event.key];
  const next = count && document.getElementById(`date-${addDays(from, count)}`);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

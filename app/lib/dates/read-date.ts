import { t } from '@lingui/core/macro';
import { inLocalOrder } from './local-order';
import { parseDateCandidates } from './parse-date';
import {
  daysInMonth,
  firstYear,
  formatDate,
  formatLongDate,
  isPartialDate,
  toPartialDate,
  type DateParts,
} from './partial-date';
import { parseRelativeDate } from './relative-date';

export type DateReading =
  | { kind: 'empty' }
  | { kind: 'date'; date: string }
  | { kind: 'ambiguous'; options: string[] }
  | { kind: 'invalid'; message: string };

const problems = {
  unreadable: () => {
    const [exampleDay, exampleMonth] = [formatDate('2020-01-05'), formatDate('2011-03')];
    return t({
      message: `We couldn’t read that date. Try ${exampleDay}, ${exampleMonth} or just 2011.`,
      comment: 'The examples are dates, already written in your language.',
    });
  },
  'no-year': () => t`Please add the full year, as in ${{ exampleDay: formatDate('2020-01-05') }}.`,
  'year-length': () => t`Please write the year with four digits, as in 2020.`,
};

/** Reads a date as a person typed it. `now` gives the century of a two-digit year, and the day that is "today". */
export function readDate(text: string, now: Date = new Date()): DateReading {
  const parsed = parseRelativeDate(text, now) ?? parseDateCandidates(text, now.getUTCFullYear());
  if (parsed === 'empty') return { kind: 'empty' };
  if (typeof parsed === 'string') return { kind: 'invalid', message: problems[parsed]() };

  const possible = inLocalOrder(parsed, text, now.getUTCFullYear());
  const options = [...new Set(possible.map(toPartialDate))].filter(isPartialDate);
  const [date] = options;
  if (date === undefined) return { kind: 'invalid', message: whyNoneExists(possible) };
  return options.length === 1 ? { kind: 'date', date } : { kind: 'ambiguous', options };
}

/** "March 4, 2020 or April 3, 2020" */
export function listDateOptions(options: string[]): string {
  return options.map(formatLongDate).reduce((oneDate, otherDate) => t`${oneDate} or ${otherDate}`);
}

function whyNoneExists(possible: DateParts[]): string {
  if (possible.some(({ year }) => year < firstYear)) return t`Please enter a year from ${firstYear} on.`;

  const closest = possible.find(({ month = 0 }) => month >= 1 && month <= 12);
  if (closest?.month === undefined) return t`Please check the month. Months run from 1 to 12.`;

  const { year, month } = closest;
  const monthAndYear = formatDate(toPartialDate({ year, month }));
  const dayCount = daysInMonth(year, month);
  return t({
    message: `Please check the day. ${monthAndYear} has ${dayCount} days.`,
    comment: 'The count is always from 28 to 31.',
  });
}

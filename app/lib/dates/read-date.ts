import { parseDateCandidates } from './parse-date';
import {
  daysInMonth,
  firstYear,
  formatDate,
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
  unreadable: 'We couldn’t read that date. Try Jan 5, 2020, March 2011 or just 2011.',
  'no-year': 'Please add the full year, as in Jan 5, 2020.',
  'year-length': 'Please write the year with four digits, as in 2020.',
};

/** Reads a date as a person typed it. `now` gives the century of a two-digit year, and the day that is "today". */
export function readDate(text: string, now: Date = new Date()): DateReading {
  const possible = parseRelativeDate(text, now) ?? parseDateCandidates(text, now.getUTCFullYear());
  if (possible === 'empty') return { kind: 'empty' };
  if (typeof possible === 'string') return { kind: 'invalid', message: problems[possible] };

  const options = [...new Set(possible.map(toPartialDate))].filter(isPartialDate);
  const [date] = options;
  if (date === undefined) return { kind: 'invalid', message: whyNoneExists(possible) };
  return options.length === 1 ? { kind: 'date', date } : { kind: 'ambiguous', options };
}

function whyNoneExists(possible: DateParts[]): string {
  if (possible.some(({ year }) => year < firstYear)) return `Please enter a year from ${firstYear} on.`;

  const closest = possible.find(({ month = 0 }) => month >= 1 && month <= 12);
  if (closest?.month === undefined) return 'Please check the month. Months run from 1 to 12.';

  const { year, month } = closest;
  return `Please check the day. ${formatDate(toPartialDate({ year, month }))} has ${daysInMonth(year, month)} days.`;
}

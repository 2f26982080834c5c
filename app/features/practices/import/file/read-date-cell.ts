import { writesYearFirst } from '~/lib/dates/local-order';
import { parseDateCandidates } from '~/lib/dates/parse-date';
import { isPartialDate, toPartialDate, type DateParts } from '~/lib/dates/partial-date';
import { day } from '~/lib/dates/time';
import type { DateOrder } from './reading';

export type DateCell =
  /** Empty, or what software writes in place of no date. */
  | { kind: 'none' }
  | { kind: 'unreadable' }
  /** `order` is set if the date shows which way round its column is written. */
  | { kind: 'date'; date: string; order?: DateOrder; isSerial?: boolean }
  | { kind: 'either'; day: string; month: string };

const time =
  /(?:T|^|[\s,]+(?:at\s)?)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\b\.?)?\s*(?:z|utc|gmt|[a-z]{1,2}[sde]t)?\s*(?:[+-]\d\d(?::?\d\d)?)?/i;
const nothing = /^(?:[0\s/.–—-]*|\(?null\)?|\\N|#?n\/?a|nil|nan|nat|no|false)$/i;
/** Day 0 of Excel, LibreOffice and Google Sheets. */
const serialEpoch = Date.UTC(1899, 11, 30);

/** A time after the date is dropped, whatever its zone: the day is the one that is written. */
export function readDateCell(cell: string, thisYear: number): DateCell {
  const text = cell.replace(time, ' ').trim();
  if (nothing.test(text)) return { kind: 'none' };
  const serial = /^([2-6]\d{4})(?:[.,]\d+)?$/.exec(text);
  if (serial) {
    const date = new Date(serialEpoch + Number(serial[1]) * day).toISOString().slice(0, 10);
    return date === '1970-01-01' ? { kind: 'none' } : { kind: 'date', date, isSerial: true };
  }

  // In these languages 26/12/21 most likely begins with its year, but some software means the day.
  if (writesYearFirst() && /^\d\d\D\d\d?\D\d\d$/.test(text)) return { kind: 'unreadable' };

  const candidates = parseDateCandidates(text, thisYear);
  if (candidates === 'empty') return { kind: 'none' };
  if (typeof candidates === 'string') return { kind: 'unreadable' };
  if (candidates.some((parts) => isPlaceholder(parts, text))) return { kind: 'none' };

  const dates = candidates.map(toPartialDate);
  const [date, other] = [...new Set(dates.filter(isPartialDate))];
  if (date === undefined) return { kind: 'unreadable' };
  const isInNumbers = dates.length === 2 && !/\p{L}{4}\W+\d+\W*$/u.test(text);
  if (other !== undefined)
    return isInNumbers ? { kind: 'either', month: date, day: other } : { kind: 'unreadable' };
  if (!isInNumbers || dates[0] === dates[1]) return { kind: 'date', date };
  return { kind: 'date', date, order: date === dates[0] ? 'month' : 'day' };
}

/** True of placeholders too, which only a column of dates has. */
export function looksLikeDate(cell: string): boolean {
  return (
    /\d.*\d.*\d.*\d/.test(cell) && !/^\d{4}$/.test(cell) && readDateCell(cell, 2000).kind !== 'unreadable'
  );
}

/** The first and last days that databases and spreadsheets can hold: 1900-01-01, 1899-12-30, 9999-12-31 and others. */
function isPlaceholder({ year, month, day: dayOfMonth = NaN }: DateParts, text: string): boolean {
  const isTurnOfYear = (month === 1 && dayOfMonth <= 1) || (month === 12 && dayOfMonth >= 30);
  const hasLostCentury = !/\d{4}/.test(text) && [1999, 2000, 2001].includes(year);
  return isTurnOfYear && (year <= 1970 || year >= 2099 || hasLostCentury);
}

import { plural } from '../text';
import {
  daysInMonth,
  earliestDay,
  isBefore,
  isPartialDate,
  latestDay,
  partsOf,
  toPartialDate,
} from './partial-date';

const dayMs = 24 * 60 * 60 * 1000;

export interface Age {
  count: number;
  unit: 'day' | 'week' | 'month' | 'year';
  /** The dates are too vague to be sure of the count. An estimate of 0 means less than one unit. */
  isEstimate: boolean;
}

/** The time from one partial date to another, or null when they do not show that any passed. */
export function ageBetween(from: string | null | undefined, to: string | null | undefined): string | null {
  if (!from || !to || !isPartialDate(from) || !isPartialDate(to) || !isBefore(from, to)) return null;
  const { count, unit, isEstimate } = measureAge(from, to);
  const length = plural(count, unit);
  return isEstimate ? `about ${length}` : length;
}

/**
 * An estimate is the last birthday that `to` can hold, or the last whole month if both dates have one. It is never
 * in a finer unit than the vaguer date. Give `lastDay` when `to` is known to end early.
 */
export function measureAge(from: string, to: string, lastDay = latestDay(to)): Age {
  const least = exactAge(latestDay(from), earliestDay(to));
  const most = exactAge(earliestDay(from), lastDay);
  if (least.count === most.count && least.unit === most.unit) return most;

  const months = wholeMonthsBetween(earliestDay(from), lastDay);
  const knowsMonths = partsOf(from).month !== undefined && partsOf(to).month !== undefined;
  return knowsMonths && months < 12
    ? { count: months, unit: 'month', isEstimate: true }
    : { count: Math.floor(months / 12), unit: 'year', isEstimate: true };
}

/** Negative when `a` reads as the younger. Eight weeks read as two months, and thirteen as three. */
export function compareAges(a: Age, b: Age): number {
  return daysAsRead(a) - daysAsRead(b);
}

/** The day that lies this many whole months after the start of `from`. */
export function monthsAfter(from: string, months: number): string {
  const { year: fromYear, month: fromMonth = 1, day = 1 } = partsOf(from);
  const index = fromMonth - 1 + months;
  const year = fromYear + Math.floor(index / 12);
  const month = (index % 12) + 1;
  return toPartialDate({ year, month, day: Math.min(day, daysInMonth(year, month)) });
}

function daysAsRead({ count, unit }: Age): number {
  return count * { day: 1, week: 7, month: count < 3 ? 28 : 91 / 3, year: 365 }[unit];
}

function exactAge(from: string, to: string): Age {
  const months = wholeMonthsBetween(from, to);
  if (months >= 12) return { count: Math.floor(months / 12), unit: 'year', isEstimate: false };
  if (months >= 3) return { count: months, unit: 'month', isEstimate: false };

  const days = (Date.parse(to) - Date.parse(from)) / dayMs;
  return days >= 14
    ? { count: Math.floor(days / 7), unit: 'week', isEstimate: false }
    : { count: days, unit: 'day', isEstimate: false };
}

function wholeMonthsBetween(from: string, to: string): number {
  const { year: fromYear, month: fromMonth = 1, day: fromDay = 1 } = partsOf(from);
  const { year, month = 1, day = 1 } = partsOf(to);
  const months = (year - fromYear) * 12 + month - fromMonth;
  return day >= Math.min(fromDay, daysInMonth(year, month)) ? months : months - 1;
}

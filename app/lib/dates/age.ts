import type { Age } from './describe-age';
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

type Length = [count: number, unit: Age['unit']];

export type { Age };

/** The time from one partial date to another, or null when they do not show that any passed. */
export function ageBetween(from: string | null | undefined, to: string | null | undefined): Age | null {
  if (!from || !to || !isPartialDate(from) || !isPartialDate(to) || !isBefore(from, to)) return null;
  return measureAge(from, to);
}

/** For dates known to be in order. Give `lastDay` when `to` is known to end early. */
export function measureAge(from: string, to: string, lastDay = latestDay(to)): Age {
  const certain = certainAge(from, to, lastDay);
  const [count, unit] = certain ?? roughAge(from, to, lastDay);
  return { count, unit, isEstimate: !certain };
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

/** Null unless every day that the two dates allow gives the same age. */
function certainAge(from: string, to: string, lastDay: string): Length | null {
  const least = exactAge(latestDay(from), earliestDay(to));
  return least.join() === exactAge(earliestDay(from), lastDay).join() ? least : null;
}

/** The last birthday that `to` can hold. In the first year it is the last whole month, if both dates have a month. */
function roughAge(from: string, to: string, lastDay: string): Length {
  const months = wholeMonthsBetween(earliestDay(from), lastDay);
  return partsOf(from).month && partsOf(to).month && months < 12
    ? [months, 'month']
    : [Math.floor(months / 12), 'year'];
}

function exactAge(from: string, to: string): Length {
  const months = wholeMonthsBetween(from, to);
  if (months >= 12) return [Math.floor(months / 12), 'year'];
  if (months >= 3) return [months, 'month'];

  const days = (Date.parse(to) - Date.parse(from)) / dayMs;
  return days >= 14 ? [Math.floor(days / 7), 'week'] : [days, 'day'];
}

function wholeMonthsBetween(from: string, to: string): number {
  const { year: fromYear, month: fromMonth = 1, day: fromDay = 1 } = partsOf(from);
  const { year, month = 1, day = 1 } = partsOf(to);
  const months = (year - fromYear) * 12 + month - fromMonth;
  return day >= Math.min(fromDay, daysInMonth(year, month)) ? months : months - 1;
}

import { plural } from '../text';
import { daysInMonth, earliestDay, isBefore, isPartialDate, latestDay, partsOf } from './partial-date';

const dayMs = 24 * 60 * 60 * 1000;
const daysInYear = 365.25;

/** The time from one partial date to another, or null when they do not show that any passed. */
export function ageBetween(from: string | null | undefined, to: string | null | undefined): string | null {
  if (!from || !to || !isPartialDate(from) || !isPartialDate(to) || !isBefore(from, to)) return null;

  const least = exactAge(latestDay(from), earliestDay(to));
  const most = exactAge(earliestDay(from), latestDay(to));
  return least === most ? least : roughAge(from, to);
}

function exactAge(from: string, to: string): string {
  const months = wholeMonthsBetween(from, to);
  if (months >= 12) return plural(Math.floor(months / 12), 'year');
  if (months >= 3) return plural(months, 'month');

  const days = (Date.parse(to) - Date.parse(from)) / dayMs;
  return days >= 14 ? plural(Math.floor(days / 7), 'week') : plural(days, 'day');
}

function wholeMonthsBetween(from: string, to: string): number {
  const { year: fromYear, month: fromMonth = 1, day: fromDay = 1 } = partsOf(from);
  const { year, month = 1, day = 1 } = partsOf(to);
  const months = (year - fromYear) * 12 + month - fromMonth;
  return day >= Math.min(fromDay, daysInMonth(year, month)) ? months : months - 1;
}

// An estimate is never given in a finer unit than the vaguer of the two dates.
function roughAge(from: string, to: string): string {
  const years = (middleOf(to) - middleOf(from)) / dayMs / daysInYear;
  const months = Math.max(1, Math.round(years * 12));
  const knowsMonths = partsOf(from).month !== undefined && partsOf(to).month !== undefined;
  if (knowsMonths && months < 12) return `about ${plural(months, 'month')}`;
  return `about ${plural(Math.max(1, Math.round(years)), 'year')}`;
}

function middleOf(date: string): number {
  return (Date.parse(earliestDay(date)) + Date.parse(latestDay(date))) / 2;
}

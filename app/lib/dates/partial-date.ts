// A partial date is 'YYYY', 'YYYY-MM' or 'YYYY-MM-DD': a place on the calendar, with no time zone.

export const firstYear = 1900;

export const monthNames = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
];

export interface DateParts {
  year: number;
  month?: number;
  day?: number;
}

// Kiribati, at UTC+14, is the first place to begin each day.
const earliestZoneOffsetMs = 14 * 60 * 60 * 1000;

export function formatDate(date: string): string {
  const { year, month, day } = partsOf(date);
  if (month === undefined || day === undefined) return formatLongDate(date);
  return `${monthName(month).slice(0, 3)} ${day}, ${year}`;
}

export function formatLongDate(date: string): string {
  const { year, month, day } = partsOf(date);
  if (month === undefined) return String(year);
  if (day === undefined) return `${monthName(month)} ${year}`;
  return `${monthName(month)} ${day}, ${year}`;
}

export function isPartialDate(value: unknown): boolean {
  if (typeof value !== 'string' || !/^\d{4}(-\d\d){0,2}$/.test(value)) return false;
  const { year, month = 1, day = 1 } = partsOf(value);
  return year >= firstYear && month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
}

/** True only when all of `a` comes before all of `b`. */
export function isBefore(a: string, b: string): boolean {
  return latestDay(a) < earliestDay(b);
}

/** True only when the date has not begun anywhere on Earth. */
export function isInFuture(date: string, now: Date): boolean {
  return Date.parse(earliestDay(date)) - earliestZoneOffsetMs > now.getTime();
}

export function earliestDay(date: string): string {
  const { year, month = 1, day = 1 } = partsOf(date);
  return toPartialDate({ year, month, day });
}

export function latestDay(date: string): string {
  const { year, month = 12, day = daysInMonth(year, month) } = partsOf(date);
  return toPartialDate({ year, month, day });
}

export function partsOf(date: string): DateParts {
  const [year = NaN, month, day] = date.split('-').map(Number);
  return { year, month, day };
}

export function toPartialDate({ year, month, day }: DateParts): string {
  return [year, month, day]
    .filter((part) => part !== undefined)
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

export function daysInMonth(year: number, month: number): number {
  return new Date(Date.UTC(year, month, 0)).getUTCDate();
}

function monthName(month: number): string {
  return monthNames[month - 1] ?? '';
}

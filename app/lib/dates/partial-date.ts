import { currentLocale } from '../language/current-language';

// A partial date is 'YYYY', 'YYYY-MM' or 'YYYY-MM-DD': a place on the calendar, with no time zone.

export const firstYear = 1900;

/** In English, for reading dates. */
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

const formats: Record<string, Intl.DateTimeFormat> = {};

/** "Jan 5, 2020", "January 2020" or "2020", in the current language. `readDate` reads each back in any other. */
export function formatDate(date: string): string {
  return date[7] ? abbreviateMonth(formatLongDate(date)) : formatLongDate(date);
}

export function formatLongDate(date: string): string {
  return formatInUtc(date, {
    year: 'numeric',
    month: date[4] ? 'long' : undefined,
    day: date[7] ? 'numeric' : undefined,
  });
}

/** "2024", or "2024年". */
export function formatYear(date: string): string {
  return formatLongDate(date.slice(0, 4));
}

/** Browsers disagree over abbreviations, so a month is cut to three letters where that is usual, and else left whole. */
export function abbreviateMonth(text: string): string {
  return /^(en|es|it|pt)/.test(currentLocale()) ? text.replace(/de |(\p{L}{3})\p{L}+/gu, '$1') : text;
}

/**
 * Ask only for whole names. Some browsers put a comma in an Arabic date, which would break hydration.
 * None gives French its "1er mai".
 */
export function formatInUtc(date: string, options: Intl.DateTimeFormatOptions): string {
  const locale = currentLocale();
  return (formats[locale + JSON.stringify(options)] ??= new Intl.DateTimeFormat(locale, {
    ...options,
    timeZone: 'UTC',
  }))
    .format(new Date(date))
    .replace('،', '')
    .replace(/\b1 /, locale.startsWith('fr') ? '1er ' : '1 ');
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

import { isPartialDate } from '~/lib/dates/partial-date';
import { day } from '~/lib/dates/time';
import { firstDate } from './limits';

// A date here is YYYY-MM-DD and a month YYYY-MM. Neither has a time zone, so all arithmetic is in UTC.

export function isCalendarDate(text: string): boolean {
  return text.length === firstDate.length && isPartialDate(text) && text >= firstDate;
}

/** The date in a time zone, or on this device if none is given. */
export function todayIn(timeZone?: string, now = new Date()): string {
  const parts = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  }).formatToParts(now);
  return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)?.value).join('-');
}

export function addDays(date: string, count: number): string {
  return new Date(Date.parse(date) + count * day).toISOString().slice(0, 10);
}

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function addMonths(month: string, count: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return monthOf(date.toISOString());
}

export function startOfWeek(date: string): string {
  return addDays(date, -new Date(date).getUTCDay());
}

/** The whole weeks, Sunday first, that hold these two dates and all between. */
export function weeksBetween(from: string, to: string): string[][] {
  const weeks: string[][] = [];
  for (let sunday = startOfWeek(from); sunday <= to; sunday = addDays(sunday, 7))
    weeks.push(Array.from({ length: 7 }, (_, index) => addDays(sunday, index)));
  return weeks;
}

const styles = {
  weekday: { weekday: 'long' },
  shortWeekday: { weekday: 'short' },
  day: { day: 'numeric' },
  monthAndDay: { month: 'short', day: 'numeric' },
  short: { weekday: 'short', month: 'short', day: 'numeric' },
  long: { weekday: 'long', month: 'long', day: 'numeric' },
  full: { weekday: 'long', month: 'long', day: 'numeric', year: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

const formats = new Map<string, Intl.DateTimeFormat>();

export function formatDay(date: string, style: keyof typeof styles): string {
  const format =
    formats.get(style) ?? new Intl.DateTimeFormat('en-US', { ...styles[style], timeZone: 'UTC' });
  formats.set(style, format);
  return format.format(new Date(date));
}

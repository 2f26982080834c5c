import { firstWeekday } from '~/lib/dates/format-day';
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
  return addDays(date, -((new Date(date).getUTCDay() + 7 - firstWeekday()) % 7));
}

/** The whole weeks that hold these two dates and all between. */
export function weeksBetween(from: string, to: string): string[][] {
  const weeks: string[][] = [];
  for (let first = startOfWeek(from); first <= to; first = addDays(first, 7))
    weeks.push(Array.from({ length: 7 }, (_, index) => addDays(first, index)));
  return weeks;
}

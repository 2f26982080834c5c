import { t } from '@lingui/core/macro';
import { addDays, startOfWeek } from '~/features/journal/good-days/calendar-dates';
import { formatDay } from '~/lib/dates/format-day';
import { formatDate } from '~/lib/dates/partial-date';

/** The page has five rows of a calendar, and `until` is in the last. */
export function firstPrintedDate(until: string): string {
  return addDays(startOfWeek(until), -28);
}

export function describePeriod(until: string): string {
  const from = firstPrintedDate(until);
  const isOneYear = from.slice(0, 4) === until.slice(0, 4);
  const firstDay = isOneYear ? formatDay(from, 'monthAndDay') : formatDate(from);
  return t`${firstDay} to ${{ lastDay: formatDate(until) }}`;
}

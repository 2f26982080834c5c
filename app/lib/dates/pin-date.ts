import { t } from '@lingui/core/macro';
import { formatDate, formatLongDate } from './partial-date';
import { readDate } from './read-date';
import { parseRelativeDate } from './relative-date';

export interface PinnedDate {
  typed: string;
  date: string;
  /** What to keep in place of `typed`. */
  text: string;
}

/** "Yesterday" means another day tomorrow, so it is never kept or stored as typed. Null for any other text. */
export function pinRelativeDate(typed: string, now: Date): PinnedDate | null {
  const reading = parseRelativeDate(typed, now) && readDate(typed, now);
  return reading?.kind === 'date' ? { typed, date: reading.date, text: formatDate(reading.date) } : null;
}

/** For a date that the server pinned, without knowing the person's time zone. */
export function askToCheckDate({ typed, date }: PinnedDate): string {
  return t`We read “${{ typed: typed.trim() }}” as ${{ date: formatLongDate(date) }}. Change it if that is wrong where you are, or send the form again to keep it.`;
}

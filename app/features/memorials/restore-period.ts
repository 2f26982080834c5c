import { day, timestamp } from '~/lib/dates/time';

export const restoreDays = 30;

/** What was deleted at or before this time can no longer be restored. */
export function restoreCutoff(): string {
  return timestamp(-restoreDays * day);
}

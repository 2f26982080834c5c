import { day } from '~/lib/dates/time';

/** The last date that ends before the link does in every time zone, since a card cannot know its reader's. */
export function lastDayOf(expiresAt: string): string {
  return new Date(Date.parse(expiresAt) - 1.5 * day).toISOString().slice(0, 10);
}

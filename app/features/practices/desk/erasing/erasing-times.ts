import { day } from '~/lib/dates/time';

/** No page is erased sooner than this after its practice was told. */
export const noticeDays = 30;
/** Cards that expire within a week of one another share a notice, so that a busy practice is not mailed daily. */
export const earliestNoticeDays = noticeDays + 7;
/** How much longer "Keep for another year" keeps a page, and how long an accepted page's row stays on the desk. */
export const keptDays = 365;

export function erasedAt(card: { expires_at: string; notified_at: string | null }): string {
  const afterNotice = (card.notified_at ? Date.parse(card.notified_at) : Date.now()) + noticeDays * day;
  return new Date(Math.max(Date.parse(card.expires_at), afterNotice)).toISOString();
}

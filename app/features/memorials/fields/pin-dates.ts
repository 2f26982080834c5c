import { pinRelativeDate, type PinnedDate } from '~/lib/dates/pin-date';
import { packMilestones, unpackMilestones } from '../life/life-fields';
import { dateFieldNames, type Fields } from './fields';

/**
 * Replaces each date such as "yesterday", which only a form without scripts sends. The server does not know the
 * person's time zone, so they must be shown `pinnedDates` before any of them is published.
 */
export function pinRelativeDates(typed: Fields, now: Date): { fields: Fields; pinnedDates: PinnedDate[] } {
  const pinned = new Map<string, PinnedDate>();
  function pin(text: string): string {
    const found = pinRelativeDate(text, now);
    if (found) pinned.set(text, found);
    return found?.text ?? text;
  }

  const fields = { ...typed };
  for (const name of dateFieldNames) fields[name] = pin(typed[name]);
  fields.milestones = packMilestones(
    unpackMilestones(typed.milestones).map((row) => ({ ...row, date: pin(row.date) })),
  );
  return { fields, pinnedDates: [...pinned.values()] };
}

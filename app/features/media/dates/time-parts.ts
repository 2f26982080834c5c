import { monthNames } from '~/lib/dates/partial-date';

/** "jan" to "dec". */
export const shortMonths = monthNames.map((name) => name.slice(0, 3).toLowerCase());

/** From 0 to 23, for an hour that is followed by "am" or "pm" in any spelling. */
export function hourOfDay(hour: string, half: string): number {
  return (Number(hour) % 12) + (/^p/i.test(half) ? 12 : 0);
}

/** YYYY-MM-DDTHH:mm:ss, from its six parts. */
export function joinTime(parts: (string | number | undefined)[]): string {
  const padded = parts.map((part = '') => String(part).padStart(2, '0'));
  return `${padded.slice(0, 3).join('-')}T${padded.slice(3).join(':')}`;
}

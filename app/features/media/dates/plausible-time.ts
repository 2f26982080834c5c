import { day } from '~/lib/dates/time';

/** Where clocks that nobody has set begin, and how long after that a time is still more likely theirs than real. */
const UNSET_CLOCKS = [
  // Zero in spreadsheets and in QuickTime.
  /^(1900-01-01|1904-)/,
  // Zero in Unix and in DOS, in any time zone. Only a print that was dated afterwards is really this old.
  /^(1969-12-31|1979-12-31|19[78]0-0[1-3])/,
  /^200[01]-01-01/,
  // Many cameras begin at the year that they were made in. Phones, which came later, set themselves.
  /^20(0\d|1[0-5])-01-01T00:00:/,
  /^20\d\d-01-01T00:00:00/,
  // Some Android phones wrote this into every photo.
  /^2002-12-08T12:00:00/,
];

/** Gives back a YYYY-MM-DDTHH:mm:ss, or null if it is impossible, in the future, or from a clock that was never set. */
export function plausibleTime(time: string): string | null {
  const date = new Date(`${time}Z`);
  // A wall clock can be most of a day ahead of UTC.
  if (!(date.getUTCFullYear() >= 1900 && date.getTime() <= Date.now() + day)) return null;
  // Date rolls February 31 over into March.
  if (date.toISOString().slice(0, 19) !== time) return null;
  return UNSET_CLOCKS.some((clock) => clock.test(time)) ? null : time;
}

/** Stands in for the time when only the day is known. */
export const middayTime = '12:00:00';

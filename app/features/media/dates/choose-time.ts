import { day } from '~/lib/dates/time';
import { plausibleTime } from './plausible-time';
import { timeInName } from './time-in-name';

/** What a file's own content says of when it was taken. Times are YYYY-MM-DDTHH:mm:ss, by the wall clock. */
export interface OwnTime {
  takenOn: string | null;
  /** Times in the file that are known not to be when it was taken, such as that of scanning. */
  falseTimes?: string[];
}

/**
 * The file's own time, or else its side file's, or else the one in its name. A side file that is over a day from the
 * file's own time wins, since that is how a date that someone corrected in their photo library arrives.
 */
export function chooseTime(
  { takenOn, falseTimes = [] }: OwnTime,
  { name, sideFileTime }: { name: string; sideFileTime?: string | null | undefined },
): string | null {
  // Names and side files are often made from the very time that is false, though perhaps in another zone.
  const unlessFalse = (time: string | null): string | null =>
    time && !falseTimes.some((other) => isWithinADay(time, other)) ? time : null;
  const beside = unlessFalse(sideFileTime ? plausibleTime(sideFileTime) : null);
  if (takenOn && (!beside || isWithinADay(takenOn, beside))) return takenOn;
  return beside ?? unlessFalse(timeInName(name));
}

function isWithinADay(one: string, other: string): boolean {
  return Math.abs(Date.parse(`${one}Z`) - Date.parse(`${other}Z`)) < day;
}

import { day } from '~/lib/dates/time';
import { middayTime, plausibleTime } from './plausible-time';
import { timeInName } from './time-in-name';

/** What a file's own content says of when it was taken. Times are YYYY-MM-DDTHH:mm:ss, by the wall clock. */
export interface OwnTime {
  takenOn: string | null;
  /** Times in the file that are known not to be when it was taken, such as that of scanning. */
  falseTimes?: string[];
}

interface FileFacts {
  name: string;
  sideFileTime?: string | null | undefined;
  /** Not set for a time that was chosen once before, which a name must not move. */
  sideFileInUtc?: boolean;
}

/**
 * The file's own time, or else its side file's, or else the one in its name. A side file that is over a day from the
 * file's own time wins, since that is how a date that someone corrected in their photo library arrives.
 */
export function chooseTime(
  { takenOn, falseTimes = [] }: OwnTime,
  { name, sideFileTime, sideFileInUtc }: FileFacts,
): string | null {
  // Names and side files are often made from the very time that is false, though perhaps in another zone.
  const unlessFalse = (time: string | null): string | null =>
    time && !falseTimes.some((other) => isWithinADay(time, other)) ? time : null;
  const beside = unlessFalse(sideFileTime ? plausibleTime(sideFileTime) : null);
  if (takenOn && (!beside || isWithinADay(takenOn, beside))) return takenOn;
  const named = unlessFalse(timeInName(name));
  if (beside && named && sideFileInUtc) return byWallClock(beside, named);
  return beside ?? named;
}

/** A name that is near a time in UTC gives that moment by the wall clock. One with only the same day adds nothing. */
function byWallClock(utc: string, named: string): string {
  return isWithinADay(utc, named) && named !== `${utc.slice(0, 10)}T${middayTime}` ? named : utc;
}

function isWithinADay(one: string, other: string): boolean {
  return Math.abs(Date.parse(`${one}Z`) - Date.parse(`${other}Z`)) < day;
}

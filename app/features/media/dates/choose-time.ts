import { day } from '~/lib/dates/time';
import { plausibleTime } from './plausible-time';
import { timeInName } from './time-in-name';

/** What a file's own content says of when it was taken. Times are YYYY-MM-DDTHH:mm:ss, by the wall clock. */
export interface OwnTime {
  takenOn: string | null;
  /** Times in the file that are known not to be when it was taken, such as that of scanning. */
  falseTimes?: string[];
}

/** The file's own time, or else its side file's, or else the one in its name. */
export function chooseTime(
  { takenOn, falseTimes = [] }: OwnTime,
  { name, sideFileTime }: { name: string; sideFileTime?: string | null | undefined },
): string | null {
  // Names and side files are often made from the very time that is false, though perhaps in another zone.
  const repeatsFalseTime = (time: string): boolean =>
    falseTimes.some((other) => Math.abs(Date.parse(`${time}Z`) - Date.parse(`${other}Z`)) < day);
  const fallbacks = [sideFileTime && plausibleTime(sideFileTime), timeInName(name)];
  return takenOn ?? fallbacks.find((time) => time && !repeatsFalseTime(time)) ?? null;
}

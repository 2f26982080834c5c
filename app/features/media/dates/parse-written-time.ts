import { middayTime } from './plausible-time';
import { hourOfDay, joinTime } from './time-parts';

const WRITTEN_TIMES = [
  /^(\d{4})[-:/.] ?(\d\d?)[-:/.] ?(\d\d?)(?!\d)(?:[T\s:_]+(\d\d?)[-:.] ?(\d\d?)(?:[-:.] ?(\d\d?))?\s*([ap]m)?)?/i,
  /^(\d{4})(\d\d)(\d\d)(?:[T\s_]?(\d\d):?(\d\d):?(\d\d)|$)/,
];

/**
 * Reads an EXIF or XMP time as YYYY-MM-DDTHH:mm:ss, whatever its padding and separators. A zone is dropped, which
 * leaves the wall clock. The result may still be impossible.
 */
export function parseWrittenTime(written: string | undefined): string | null {
  const text = written?.replaceAll('\0', ' ').trim() ?? '';
  const parts = WRITTEN_TIMES.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!parts) return null;
  const [, year, month, day, hour, minute, second = '0', half] = parts;
  if (hour === undefined) return joinTime([year, month, day, ...middayTime.split(':')]);
  // Some phones write the hour after midnight as 24.
  return joinTime([year, month, day, half ? hourOfDay(hour, half) : hour.replace('24', '0'), minute, second]);
}

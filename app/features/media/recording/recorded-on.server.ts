import type { MetadataTags } from 'mediabunny';
import { day } from '~/lib/dates/time';

/** As YYYY-MM-DDTHH:mm:ss: the camera's wall-clock time where it gives one, and otherwise UTC. */
export function recordedOn({ raw, creationTime }: MetadataTags): string | null {
  const written = [raw?.['com.apple.quicktime.creationdate'], raw?.['©day']]
    .map((text) => typeof text === 'string' && /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d/.exec(text)?.[0])
    .find(Boolean);
  const time = written ? new Date(`${written}Z`) : creationTime;
  // A clock that nobody has set starts in 1904, 1970, 2000 or 2001.
  if (!time || !(time.getUTCFullYear() > 1980 && time.getTime() < Date.now() + day)) return null;
  const text = time.toISOString().slice(0, 19);
  return /^200[01]-01-01T00:/.test(text) ? null : text;
}

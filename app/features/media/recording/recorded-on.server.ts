import type { MetadataTags } from 'mediabunny';
import { plausibleTime } from '../dates/plausible-time';

/** As YYYY-MM-DDTHH:mm:ss: the camera's wall-clock time where it gives one, and otherwise UTC. */
export function recordedOn({ raw, creationTime }: MetadataTags): string | null {
  const written = [raw?.['com.apple.quicktime.creationdate'], raw?.['©day']]
    .map((text) => typeof text === 'string' && /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d/.exec(text)?.[0])
    .find(Boolean);
  const time = written ? new Date(`${written}Z`) : creationTime;
  // No camera made such a file before then. Clocks that nobody has set start in 1904, 1970 or 1980.
  return time && time.getUTCFullYear() > 1980 ? plausibleTime(time.toISOString().slice(0, 19)) : null;
}

import readExif from 'exif-reader';

const DAY = 24 * 60 * 60 * 1000;
/** Where the clocks of cameras start when nobody has set them. */
const UNSET_CLOCK = /^(1904|1970|1980|2000)-01-01T00:/;

/** The camera's wall-clock time as YYYY-MM-DDTHH:mm:ss, or null when it is absent or nonsense. */
export function takenOn(exif: Buffer | undefined): string | null {
  if (!exif) return null;
  try {
    // DateTimeDigitized is no fallback: on a scan it is the day of scanning.
    return wallClock(readExif(exif).Photo?.DateTimeOriginal, exif);
  } catch {
    // Broken EXIF is no reason to refuse a picture.
    return null;
  }
}

function wallClock(date: unknown, exif: Buffer): string | null {
  if (!(date instanceof Date) || date.getUTCFullYear() < 1900 || date.getTime() > Date.now() + DAY)
    return null;
  // exif-reader labels the wall clock as UTC, so UTC gives it back unchanged.
  const time = date.toISOString().slice(0, 19);
  // exif-reader also rolls February 31 over into March, so check that the EXIF holds this exact time.
  const asWritten = exif.includes(time.replaceAll('-', ':').replace('T', ' '));
  return asWritten && !UNSET_CLOCK.test(time) ? time : null;
}

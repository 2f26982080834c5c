import type { Exif } from '../photo/metadata/exif';
import { Tag } from '../photo/metadata/tiff-directory';
import { xmpValue } from '../photo/metadata/xmp';
import type { OwnTime } from './choose-time';
import { parseWrittenTime } from './parse-written-time';
import { plausibleTime } from './plausible-time';

const SCANNERS =
  /scan|perfection|fastfoto|silverfast|noritsu|frontier|\bSP-?[1-5]\d00\b|plustek|pakon|imacon|flextight|officejet|deskjet|pixma|\bM[GPX]\d+ series/i;
/** EXIF's FileSource, for film and for prints. */
const SCANNED_SOURCES = [1, 2];

/** When a photo was taken, according to its EXIF or else its XMP. */
export function photoTime(exif: Exif, xmp: string): Required<OwnTime> {
  const fromExif = (tag: number): string | null => parseWrittenTime(exif.text(tag));
  const fromXmp = (name: string): string | null => parseWrittenTime(xmpValue(xmp, name));
  const originals = [
    fromExif(Tag.dateTimeOriginal),
    fromXmp('exif:DateTimeOriginal'),
    fromXmp('photoshop:DateCreated'),
  ].filter((time) => time !== null);
  const digitized = fromExif(Tag.dateTimeDigitized) ?? fromXmp('(?:xmp|xap):CreateDate');

  if (isScan(exif, xmp)) return scanTime(originals, digitized ?? fromExif(Tag.dateTime));

  const isFromCamera =
    exif.has(Tag.exposureTime) || exif.has(Tag.fNumber) || xmpValue(xmp, 'exif:ExposureTime') !== undefined;
  // Only a camera digitizes a picture as it is taken. Anything else may be a scanner that does not say so.
  const times = isFromCamera && digitized ? [...originals, digitized] : originals;
  const isReal = (time: string): boolean =>
    plausibleTime(time) !== null && !(isFromCamera && isBeforeCameraWasMade(time, exif));
  return { takenOn: times.find(isReal) ?? null, falseTimes: times.filter((time) => !isReal(time)) };
}

function isScan(exif: Exif, xmp: string): boolean {
  const makers = [
    ...[Tag.make, Tag.model, Tag.software].map((tag) => exif.text(tag)),
    ...['tiff:Make', 'tiff:Model', '(?:xmp|xap):CreatorTool'].map((name) => xmpValue(xmp, name)),
  ];
  return SCANNED_SOURCES.includes(exif.number(Tag.fileSource) ?? 0) || SCANNERS.test(makers.join());
}

/** Scanners fill in the time taken with their own. It counts only if someone has since put it back. */
function scanTime(originals: string[], scannedOn: string | null): Required<OwnTime> {
  const wasPutBack = (time: string): boolean => time < '1995' || time < (scannedOn?.slice(0, 10) ?? '');
  const takenOn = originals.find((time) => plausibleTime(time) && wasPutBack(time)) ?? null;
  return { takenOn, falseTimes: takenOn ? [] : [...originals, ...(scannedOn ? [scannedOn] : [])] };
}

/** A clock that was reset and then left to run. EXIF 2.2 dates from 2002. */
function isBeforeCameraWasMade(time: string, exif: Exif): boolean {
  const isRecent = (exif.text(Tag.exifVersion) ?? '') >= '0220';
  return /^19[78]0/.test(time) || (isRecent && /^200[01]-01/.test(time));
}

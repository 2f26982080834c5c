import { Exif } from '../metadata/exif';
import { readTiffPages, Tag, type TiffDirectory } from '../metadata/tiff-directory';
import { largestPreview, withOrientation } from './raw-preview';

/** A color filter array, and linear raw. */
const SENSOR_PHOTOMETRICS = [32803, 34892];
/** Sony's, Nikon's and Pentax's. */
const SENSOR_COMPRESSIONS = [32767, 34713, 65535];
/** A sensor has margins, which the camera's own picture leaves out. */
const FULL_SIZE_SHARE = 0.9;

/** With neither `jpeg` nor `place`, the picture is the first page. */
export interface TiffPicture {
  isRaw?: boolean;
  /** The camera's own rendering of a RAW file. */
  jpeg?: Buffer;
  /** As sharp's options. */
  place?: { page: number; tiff?: { subifd: number } };
  /** The best picture that can be read is a reduced copy of one that cannot. */
  isThumbnail?: boolean;
}

type Part = { directory: TiffDirectory; place: NonNullable<TiffPicture['place']> };

/** Most RAW formats are TIFFs, and in those and some others the first page is only a thumbnail. */
export function chooseTiffPicture(file: Buffer): TiffPicture {
  const parts = readTiffPages(file).flatMap((directory, page): Part[] => [
    { directory, place: { page } },
    ...directory
      .children(Tag.subdirectories)
      .map((child, subifd) => ({ directory: child, place: { page, tiff: { subifd } } })),
  ]);
  const directories = parts.map(({ directory }) => directory);
  const [first] = directories;
  if (!first) return {};
  if (isRaw(file, first, directories)) return rawPicture(file, first, directories);

  const [original] = parts
    .filter(({ directory }) => isReducedCopyOf(first, directory))
    .sort((one, other) => longSide(other.directory) - longSide(one.directory));
  if (original) return { place: original.place };
  return {
    isThumbnail: isMarkedReduced(first) && directories.some((directory) => longSide(directory) === 0),
  };
}

function isRaw(file: Buffer, first: TiffDirectory, directories: TiffDirectory[]): boolean {
  const holdsSensorData = (directory: TiffDirectory): boolean =>
    SENSOR_PHOTOMETRICS.includes(directory.number(Tag.photometric) ?? 0) ||
    SENSOR_COMPRESSIONS.includes(directory.number(Tag.compression) ?? 0);
  // Canon's CR2 and Phase One's IIQ say what they are after the TIFF header.
  const isSigned = ['CR\x02\0', 'IIII'].includes(file.toString('latin1', 8, 12));
  const isDng = first.bytes(Tag.dngVersion) !== undefined && isMarkedReduced(first);
  return (isSigned && first.bytes(Tag.make) !== undefined) || isDng || directories.some(holdsSensorData);
}

function rawPicture(file: Buffer, first: TiffDirectory, directories: TiffDirectory[]): TiffPicture {
  const preview = largestPreview(file, directories);
  if (!preview || (isMarkedReduced(first) && preview.longSide < longSide(first)))
    return { isRaw: true, isThumbnail: true };
  const fullSide = Math.max(
    ...directories.filter((directory) => !isMarkedReduced(directory)).map(longSide),
    new Exif(file).number(Tag.pixelWidth) ?? 0,
  );
  return {
    isRaw: true,
    jpeg: withOrientation(preview.jpeg, first.number(Tag.orientation) ?? 1),
    isThumbnail: fullSide === 0 || preview.longSide < FULL_SIZE_SHARE * fullSide,
  };
}

/** Not every writer marks a thumbnail, but no page of a document is so small and of the same shape as another. */
function isReducedCopyOf(first: TiffDirectory, other: TiffDirectory): boolean {
  if (longSide(other) <= longSide(first)) return false;
  const isTinyTwin =
    longSide(first) <= Math.min(512, longSide(other) / 2) &&
    Math.abs(shapeOf(first) / shapeOf(other) - 1) < 0.02;
  return isMarkedReduced(first) || isTinyTwin;
}

function isMarkedReduced(directory: TiffDirectory): boolean {
  return (directory.number(Tag.newSubfileType) ?? 0) % 2 === 1;
}

function longSide(directory: TiffDirectory): number {
  return Math.max(directory.number(Tag.width) ?? 0, directory.number(Tag.height) ?? 0);
}

function shapeOf(directory: TiffDirectory): number {
  return (directory.number(Tag.width) ?? 0) / (directory.number(Tag.height) ?? 1);
}

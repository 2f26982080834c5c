import type { Exif } from '../metadata/exif';
import type { Box } from '../metadata/heif-properties';
import { Tag } from '../metadata/tiff-directory';
import { type Orientation, orientationFromExif } from '../orientation';

/** The orientation of a HEIC that has it only in its EXIF. libheif applies the boxes, of which EXIF is otherwise a copy. */
export function exifOnlyOrientation(
  properties: Box[],
  exif: Exif,
  { width, height }: { width: number; height: number },
): Orientation | undefined {
  if (properties.length === 0 || properties.some(({ type }) => type === 'irot' || type === 'imir'))
    return undefined;
  // Some converters turn the pixels and copy the EXIF unchanged.
  const isAlreadyTurned =
    width !== height && exif.number(Tag.pixelWidth) === height && exif.number(Tag.pixelHeight) === width;
  return isAlreadyTurned ? undefined : orientationFromExif(exif.number(Tag.orientation));
}

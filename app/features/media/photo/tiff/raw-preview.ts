import { frameMarkers, jpegSegments, Marker } from '../jpeg/jpeg-segments';
import { Tag, type TiffDirectory } from '../metadata/tiff-directory';

/** RGB and YCbCr. Anything else is the sensor's data, or a mask. */
const VIEWABLE = [undefined, 2, 6];
/** How far into a JPEG its size is looked for. */
const HEADER_BYTES = 1_000_000;

export interface RawPreview {
  jpeg: Buffer;
  longSide: number;
}

/** The largest of the JPEGs that a camera put into its RAW file. */
export function largestPreview(file: Buffer, directories: TiffDirectory[]): RawPreview | undefined {
  return directories
    .flatMap((directory) => previewIn(file, directory) ?? [])
    .sort((one, other) => other.longSide - one.longSide)[0];
}

function previewIn(file: Buffer, directory: TiffDirectory): RawPreview | undefined {
  const isStrip = directory.number(Tag.jpegOffset) === undefined;
  if (isStrip && !VIEWABLE.includes(directory.number(Tag.photometric))) return undefined;
  const start = directory.number(isStrip ? Tag.stripOffsets : Tag.jpegOffset) ?? 0;
  const length = directory.number(isStrip ? Tag.stripByteCounts : Tag.jpegLength) ?? 0;
  const jpeg = file.subarray(start, start + length);
  if (jpeg.toString('hex', 0, 3) !== 'ffd8ff') return undefined;

  for (const { marker, content } of jpegSegments(jpeg.subarray(0, HEADER_BYTES))) {
    if (marker === Marker.scan) break;
    if (!frameMarkers.includes(marker) || content.length < 5) continue;
    const [height, width] = [content.readUInt16BE(1), content.readUInt16BE(3)];
    const isOneStripOfMany = height < (directory.number(Tag.height) ?? 0) / 2 + 1 && isStrip;
    return isOneStripOfMany ? undefined : { jpeg, longSide: Math.max(width, height) };
  }
  return undefined;
}

/** A preview is stored as the sensor lay, so it is given the RAW file's orientation in place of any EXIF of its own. */
export function withOrientation(jpeg: Buffer, orientation: number): Buffer {
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010001000000000000', 'hex');
  exif.writeUInt8(orientation & 0xff, 29);
  const parts = [jpeg.subarray(0, 2), exif];
  let from = 2;
  for (const { marker, start, content } of jpegSegments(jpeg)) {
    if (marker === Marker.scan) break;
    if (marker !== Marker.app1) continue;
    parts.push(jpeg.subarray(from, start));
    from = start + 4 + content.length;
  }
  return Buffer.concat([...parts, jpeg.subarray(from)]);
}

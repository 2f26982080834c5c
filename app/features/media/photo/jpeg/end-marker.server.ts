import { loadSharp } from '../sharp.server';
import { orRejection, rethrowDecodingError } from '../unusable-photo';
import { frameMarkers, jpegSegments, Marker } from './jpeg-segments';

const END = Buffer.from([0xff, Marker.end]);
const COEFFICIENTS = 64;
/** Any bytes that are neither zeros nor a marker. */
const FILLER = Buffer.alloc(256, 'a7d35c', 'hex');
/** How many of the zeros before a file's padding may be its own coded data. */
const OWN_ZEROS = 2;

/** Whether a JPEG has begun every scan that its picture needs, and then stops with no end marker. */
export function lacksEndMarker(file: Buffer): boolean {
  if (file.subarray(-END.length).equals(END)) return false;
  let [needed, isProgressive] = [Infinity, false];
  const finished = new Set<number>();
  for (const { marker, content } of jpegSegments(file)) {
    if (marker === Marker.end) return false;
    if (frameMarkers.includes(marker)) {
      needed = (content[5] ?? Infinity) * COEFFICIENTS;
      isProgressive = marker === Marker.progressiveFrame;
    }
    if (marker === Marker.scan) for (const id of finishedBy(content, isProgressive)) finished.add(id);
  }
  return finished.size >= needed;
}

/** Numbers the coefficients, of each color, that a scan gives down to their last bit. */
function finishedBy(scan: Buffer, isProgressive: boolean): number[] {
  const count = Math.min(scan[0] ?? 0, 4);
  const [first = 0, last = 0, bits = 1] = isProgressive ? scan.subarray(1 + 2 * count) : [0, 63, 0];
  if (bits % 16 !== 0) return [];
  return Array.from({ length: count }, (_, index) => scan[1 + 2 * index] ?? 0).flatMap((color) =>
    Array.from({ length: last - first + 1 }, (_, step) => color * COEFFICIENTS + first + step),
  );
}

/** Adds the end marker if nothing else is missing. Otherwise the file is left as it is, for its decoder to refuse. */
export async function withEndMarker(file: Buffer): Promise<Buffer> {
  if (!lacksEndMarker(file)) return file;
  for (const length of new Set([file.length, lengthWithoutPadding(file)])) {
    const ended = Buffer.concat([file.subarray(0, length), END]);
    if (await lastPixels(ended, 'warning')) return ended;
  }
  return file;
}

/**
 * Whether a JPEG with no end marker lacks some of its picture too. Its decoder does not tell, since it reads the zeros
 * that an interrupted download leaves as picture.
 */
export async function isCutShort(file: Buffer): Promise<boolean> {
  if (!lacksEndMarker(file)) return false;
  const written = lengthWithoutPadding(file);
  for (const length of new Set([written, Math.min(written + OWN_ZEROS, file.length)]))
    if (await holdsWholePicture(file.subarray(0, length))) return false;
  if (written + OWN_ZEROS >= file.length) return true;
  // A plain area can be coded as a long run of zeros. The picture then ends exactly where the file does.
  return (await holdsWholePicture(file.subarray(0, -1))) || !(await holdsWholePicture(file));
}

/** libvips misses a warning in the last row of blocks. A cut there shows in pixels that depend on what follows it. */
async function holdsWholePicture(start: Buffer): Promise<boolean> {
  const data = start.at(-1) === 0xff ? start.subarray(0, -1) : start;
  const ended = await lastPixels(Buffer.concat([data, END]), 'warning');
  if (!ended) return false;
  return (await lastPixels(Buffer.concat([data, FILLER, END]), 'none'))?.equals(ended) ?? false;
}

/**
 * The bottom row, or null if decoding fails. With an end marker in place, a scan that stops early is only a warning,
 * and the rest is filled with gray.
 */
async function lastPixels(jpeg: Buffer, failOn: 'warning' | 'none'): Promise<Buffer | null> {
  const sharp = await loadSharp();
  const image = sharp(jpeg, { failOn });
  const decoded = await orRejection(async () => {
    const { width, height } = await image.metadata().catch(rethrowDecodingError);
    const lastRow = { left: 0, top: height - 1, width, height: 1 };
    return image.extract(lastRow).raw().toBuffer({ resolveWithObject: true }).catch(rethrowDecodingError);
  });
  return decoded.ok ? decoded.data : null;
}

/** Zeros may fill a file up to the end of a block. One that follows 0xff is part of the coded data. */
function lengthWithoutPadding(file: Buffer): number {
  const last = file.findLastIndex((byte) => byte !== 0);
  return Math.min(file.length, last + (file[last] === 0xff ? 2 : 1));
}

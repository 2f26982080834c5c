import type { FileHandle } from 'node:fs/promises';

/** The part of a track that is meant to be played, in seconds on the movie's timeline. */
export interface TrackEdit {
  start: number;
  end: number;
  /** The track has a cut in the middle, or changes speed. */
  spliced: boolean;
}

interface Box {
  type: string;
  start: number;
  end: number;
}

const maxBoxes = 200_000;
const maxHeaderBytes = 64 * 1024;

/** Reads the edit lists of an MP4 or MOV, because mediabunny applies an edit's start but ignores its end. */
export async function readMp4Boxes(
  file: FileHandle,
  size: number,
): Promise<{ cutShort: boolean; edits: Map<number, TrackEdit> }> {
  const edits = new Map<number, TrackEdit>();
  const top = await boxesIn(file, { type: 'file', start: 0, end: size });
  const movie = top.find(({ type }) => type === 'moov');
  if (!movie || top.some(({ type, end }) => end > size && ['moov', 'moof', 'mdat'].includes(type)))
    return { cutShort: true, edits };

  const timescale = numberAfterDates(await contentAt(file, movie, ['mvhd']));
  for (const track of (await boxesIn(file, movie)).filter(({ type }) => type === 'trak')) {
    const list = await contentAt(file, track, ['edts', 'elst']);
    if (list.length > 8)
      edits.set(numberAfterDates(await contentAt(file, track, ['tkhd'])), editFrom(list, timescale));
  }
  return { cutShort: false, edits };
}

async function boxesIn(file: FileHandle, parent: Box): Promise<Box[]> {
  const boxes: Box[] = [];
  for (let at = parent.start; at + 8 <= parent.end;) {
    if (boxes.length > maxBoxes) throw new RangeError('Too many boxes');
    const { buffer } = await file.read(Buffer.alloc(16), 0, 16, at);
    const stated = buffer.readUInt32BE(0);
    const length = stated === 1 ? Number(buffer.readBigUInt64BE(8)) : stated || parent.end - at;
    if (length < 8) break;
    boxes.push({
      type: buffer.toString('latin1', 4, 8),
      start: at + (stated === 1 ? 16 : 8),
      end: at + length,
    });
    at += length;
  }
  return boxes;
}

/** Empty when there is no such box. */
async function contentAt(file: FileHandle, box: Box, [type, ...rest]: string[]): Promise<Buffer> {
  if (type) {
    const child = (await boxesIn(file, box)).find((candidate) => candidate.type === type);
    return child ? contentAt(file, child, rest) : Buffer.alloc(0);
  }
  const length = Math.min(box.end - box.start, maxHeaderBytes);
  return (await file.read(Buffer.alloc(length), 0, length, box.start)).buffer;
}

/** The field after a header's two dates: the timescale in `mvhd`, or the track id in `tkhd`. */
function numberAfterDates(header: Buffer): number {
  return header.readUInt32BE(header[0] === 1 ? 20 : 12);
}

function editFrom(list: Buffer, timescale: number): TrackEdit {
  const wide = list[0] === 1;
  const entryBytes = wide ? 20 : 12;
  const edit = { start: 0, end: 0, spliced: false };
  let parts = 0;
  for (let at = 8; at + entryBytes <= list.length; at += entryBytes) {
    const seconds = (wide ? Number(list.readBigUInt64BE(at)) : list.readUInt32BE(at)) / timescale;
    const isGap = list.readInt32BE(at + (wide ? 8 : 4)) === -1;
    if (isGap && parts > 0) continue;
    if (isGap) edit.start += seconds;
    else edit.spliced ||= ++parts > 1 || list.readInt32BE(at + entryBytes - 4) !== 0x10000;
    // A recorder that does not yet know the length writes zero.
    edit.end += isGap || seconds > 0 ? seconds : Infinity;
  }
  return edit;
}

export const Marker = {
  progressiveFrame: 0xc2,
  end: 0xd9,
  scan: 0xda,
  app1: 0xe1,
};

/** Baseline, extended and progressive. RAW files also hold lossless JPEG, which is not a picture to look at. */
export const frameMarkers = [0xc0, 0xc1, Marker.progressiveFrame];

/** Far more than any real file has. It bounds what a hostile one can cost. */
const MAX_SEGMENTS = 5000;

export interface JpegSegment {
  marker: number;
  /** Where its marker is in the file. */
  start: number;
  content: Buffer;
}

/** The segments of a JPEG, up to its end marker or to where the file stops. Coded data is passed over. */
export function* jpegSegments(file: Buffer): Generator<JpegSegment> {
  let count = 0;
  for (let at = file.indexOf(0xff, 2); at >= 0 && at + 1 < file.length; at = file.indexOf(0xff, at)) {
    const marker = file.readUInt8(at + 1);
    if (marker === Marker.end) {
      yield { marker, start: at, content: Buffer.alloc(0) };
      return;
    }
    const isInCodedData = marker === 0 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd8);
    if (isInCodedData || at + 4 > file.length) {
      at += 1;
      continue;
    }
    if (++count > MAX_SEGMENTS) return;
    const end = at + 2 + file.readUInt16BE(at + 2);
    yield { marker, start: at, content: file.subarray(at + 4, end) };
    at = end;
  }
}

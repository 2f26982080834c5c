import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { ZipFile } from 'yauzl';

/** Bytes that are not in one file on disk, such as the parts of an upload. */
export interface RangeSource {
  bytes: number;
  /** Stops before `end`. */
  read(start: number, end: number): AsyncIterable<Buffer>;
}

/** A path, or a reader of ranges. */
export type ZipSource = string | RangeSource;

/** A zip's directory takes two small reads for each entry, and each could otherwise be a request to S3. */
const readAheadBytes = 256 * 1024;

export async function openZipSource(source: ZipSource): Promise<ZipFile> {
  const { openPromise, fromRandomAccessReaderPromise, RandomAccessReader } = await import('yauzl');
  const options = { autoClose: false, decodeStrings: false };
  if (typeof source === 'string') return openPromise(source, options);

  const readSmall = withReadAhead(source);
  class RangeReader extends RandomAccessReader {
    override createReadStream({ start, end }: { start: number; end: number }): Readable {
      return Readable.from((source as RangeSource).read(start, end), { objectMode: false });
    }

    override read(
      into: Buffer,
      offset: number,
      length: number,
      position: number,
      done: (error: Error | null) => void,
    ): void {
      readSmall(position, position + length).then((bytes) => {
        bytes.copy(into, offset);
        done(bytes.length < length ? new Error('unexpected EOF') : null);
      }, done);
    }
  }
  return fromRandomAccessReaderPromise(new RangeReader(), source.bytes, options);
}

function withReadAhead(source: RangeSource): (start: number, end: number) => Promise<Buffer> {
  let held: { start: number; bytes: Buffer } = { start: 0, bytes: Buffer.alloc(0) };
  return async (start, end) => {
    if (start < held.start || end > held.start + held.bytes.length)
      held = { start, bytes: await buffer(source.read(start, Math.max(end, start + readAheadBytes))) };
    return held.bytes.subarray(start - held.start, end - held.start);
  };
}

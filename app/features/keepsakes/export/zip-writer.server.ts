import { crc32 } from 'node:zlib';

// A zip whose length is known before any file is read, and that a reader of streams can follow. A stored entry
// needs its checksum before its bytes, or Java's ZipInputStream refuses it. So each entry is instead deflated
// without compression: a run of blocks of known size, with the checksum after them.

export interface ZipSource {
  path: string;
  /** Under 4 GB. */
  bytes: number;
  open: () => AsyncIterable<Buffer> | Iterable<Buffer>;
}

const blockBytes = 0xffff;
const max32 = 0xffffffff;
/** The checksum and sizes follow the content, and the name is UTF-8. */
const flags = 0x0808;
const deflated = 8;
const madeOnUnix = 0x032d;

interface PlacedEntry extends ZipSource {
  name: Buffer;
  offset: number;
  packedBytes: number;
  crc: number;
}

/**
 * `sources` is called three times, and must list the same entries each time: for the length, the content and the
 * directory. Nothing is kept of an entry but its checksum.
 */
export async function writeZip(
  sources: () => AsyncIterable<ZipSource> | Iterable<ZipSource>,
): Promise<{ length: number; chunks: AsyncGenerator<Buffer> }> {
  const modified = dosTime(new Date());

  async function* placedEntries(): AsyncGenerator<PlacedEntry> {
    let offset = 0;
    for await (const { path, bytes, open } of sources()) {
      // Each block has a header of five bytes, and an empty block ends them.
      const packedBytes = bytes + 5 * (Math.ceil(bytes / blockBytes) + 1);
      // Not `{ ...source, name }`: V8 gives each such object a shape of its own, which only a full collection frees.
      const entry = { path, bytes, open, name: Buffer.from(path), offset, packedBytes, crc: 0 };
      offset += lengthOf(entry);
      yield entry;
    }
  }

  const directory = { count: 0, start: 0, bytes: 0 };
  for await (const entry of placedEntries()) {
    directory.count += 1;
    directory.start += lengthOf(entry);
    directory.bytes += directoryRecord(entry, modified).length;
  }
  const end = endRecords(directory);

  async function* chunks(): AsyncGenerator<Buffer> {
    const checksums: number[] = [];
    for await (const entry of placedEntries()) {
      yield localHeader(entry, modified);
      yield* blocksOf(entry);
      yield descriptor(entry);
      checksums.push(entry.crc);
    }
    let index = 0;
    for await (const entry of placedEntries())
      yield directoryRecord({ ...entry, crc: checksums[index++] ?? 0 }, modified);
    yield end;
  }

  return { length: directory.start + directory.bytes + end.length, chunks: chunks() };
}

function lengthOf(entry: PlacedEntry): number {
  return localHeader(entry, 0).length + entry.packedBytes + descriptor(entry).length;
}

/** Also works out the entry's checksum. */
async function* blocksOf(entry: PlacedEntry): AsyncGenerator<Buffer> {
  let sent = 0;
  for await (let chunk of entry.open()) {
    if (sent + chunk.length > entry.bytes) throw new Error(`${entry.path} is longer than its recorded size`);
    entry.crc = crc32(chunk, entry.crc);
    while (chunk.length > 0) {
      const size = Math.min(blockBytes, entry.bytes - sent);
      if (sent % blockBytes === 0) yield pack([1, 0], [2, size], [2, size ^ 0xffff]);
      const part = chunk.subarray(0, blockBytes - (sent % blockBytes));
      yield part;
      sent += part.length;
      chunk = chunk.subarray(part.length);
    }
  }
  if (sent < entry.bytes) throw new Error(`${entry.path} is shorter than its recorded size`);
  yield pack([1, 1], [2, 0], [2, 0xffff]);
}

function localHeader({ name }: PlacedEntry, modified: number): Buffer {
  const fields = pack(
    [4, 0x04034b50],
    [2, 20],
    [2, flags],
    [2, deflated],
    [4, modified],
    [4, 0],
    [4, 0],
    [4, 0],
    [2, name.length],
    [2, 0],
  );
  return Buffer.concat([fields, name]);
}

function descriptor({ crc, packedBytes, bytes }: PlacedEntry): Buffer {
  return pack([4, 0x08074b50], [4, crc], [4, packedBytes], [4, bytes]);
}

function directoryRecord({ name, crc, packedBytes, bytes, offset }: PlacedEntry, modified: number): Buffer {
  const readableFile = 0o100644 * 0x10000;
  const extra = offset < max32 ? pack() : pack([2, 1], [2, 8], [8, offset]);
  return Buffer.concat([
    pack(
      [4, 0x02014b50],
      [2, madeOnUnix],
      [2, offset < max32 ? 20 : 45],
      [2, flags],
      [2, deflated],
      [4, modified],
    ),
    pack([4, crc], [4, packedBytes], [4, bytes], [2, name.length], [2, extra.length], [2, 0], [2, 0], [2, 0]),
    pack([4, readableFile], [4, Math.min(offset, max32)]),
    name,
    extra,
  ]);
}

/** Zip64 is used for what does not fit, past 4 GB or 65,534 entries. */
function endRecords({ count, start, bytes }: Record<'count' | 'start' | 'bytes', number>): Buffer {
  const zip64 =
    count < 0xffff && start < max32
      ? []
      : [
          pack([4, 0x06064b50], [8, 44], [2, madeOnUnix], [2, 45], [4, 0], [4, 0]),
          pack([8, count], [8, count], [8, bytes], [8, start]),
          pack([4, 0x07064b50], [4, 0], [8, start + bytes], [4, 1]),
        ];
  const shortCount = Math.min(count, 0xffff);
  const end = pack(
    [4, 0x06054b50],
    [4, 0],
    [2, shortCount],
    [2, shortCount],
    [4, bytes],
    [4, Math.min(start, max32)],
    [2, 0],
  );
  return Buffer.concat([...zip64, end]);
}

/** Little-endian numbers, each with its width in bytes. */
function pack(...fields: [width: 1 | 2 | 4 | 8, value: number][]): Buffer {
  const buffer = Buffer.alloc(fields.reduce((sum, [width]) => sum + width, 0));
  let at = 0;
  for (const [width, value] of fields) {
    buffer.writeUIntLE(value, at, Math.min(width, 6));
    at += width;
  }
  return buffer;
}

function dosTime(time: Date): number {
  const day = ((time.getFullYear() - 1980) << 9) | ((time.getMonth() + 1) << 5) | time.getDate();
  return day * 0x10000 + ((time.getHours() << 11) | (time.getMinutes() << 5) | (time.getSeconds() >> 1));
}

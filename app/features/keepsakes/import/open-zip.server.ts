import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import pLimit from 'p-limit';
import type { Entry, ZipFile } from 'yauzl';
import { importErrorMessages, ImportError } from './import-errors';
import { maxEntries } from './limits';

/** An entry's name is only ever a key to look it up by. It never becomes a path on disk. */
export interface Zip {
  names: string[];
  /** The uncompressed size. Reading fails as soon as an entry exceeds it. */
  sizeOf(name: string): number;
  /** Its checksum is known to be right only once the last chunk has been read. */
  read(name: string): AsyncIterable<Buffer>;
  /** `hash` and `saveAs` both return the entry's SHA-256. */
  hash(name: string): Promise<string>;
  saveAs(name: string, path: string): Promise<string>;
}

/** What macOS adds beside the real files. */
const macOsMetadata = /(^|\/)(__MACOSX\/|\._)/;
const maxHeaderBytes = 2048;
/** The names of an export's entries average under 100 bytes. */
const maxBytesOfAllNames = maxEntries * 200;

/** A zip's directory stays in memory while it is open, so those with more entries than this take turns. */
const manyEntries = 5000;
const inTurn = pLimit(1);

export async function withZip<T>(path: string, work: (zip: Zip) => Promise<T>): Promise<T> {
  const { openPromise } = await import('yauzl');
  const file = await openPromise(path, { autoClose: false }).catch((error: unknown) => {
    throw toImportError(error, importErrorMessages.notAZip);
  });
  try {
    if (file.entryCount > maxEntries) throw new ImportError(importErrorMessages.tooManyEntries);
    const run = async (): Promise<T> => work(await readDirectory(file));
    return await (file.entryCount > manyEntries ? inTurn(run) : run());
  } finally {
    file.close();
  }
}

async function readDirectory(file: ZipFile): Promise<Zip> {
  const entries = await listEntries(file);
  const find = (name: string): Entry => {
    const entry = entries.get(name);
    if (!entry) throw new ImportError(importErrorMessages.missing(name));
    return entry;
  };
  return {
    names: [...entries.keys()],
    sizeOf: (name) => find(name).uncompressedSize,
    read: (name) => contentOf(file, find(name)),
    async hash(name) {
      const hash = createHash('sha256');
      for await (const chunk of contentOf(file, find(name))) hash.update(chunk);
      return hash.digest('hex');
    },
    saveAs: (name, target) => save(contentOf(file, find(name)), target),
  };
}

async function listEntries(file: ZipFile): Promise<Map<string, Entry>> {
  const { Entry } = await import('yauzl');
  const entries = new Map<string, Entry>();
  let nameBytes = 0;
  try {
    // yauzl turns backslashes into slashes, and fails on a name that is absolute or has "..".
    for await (const entry of file.eachEntry()) {
      const headerBytes = entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength;
      nameBytes += Buffer.byteLength(entry.fileName);
      if (headerBytes > maxHeaderBytes || nameBytes > maxBytesOfAllNames)
        throw new ImportError(importErrorMessages.unreadable('the name of a file is too long'));
      const name = entry.fileName.normalize('NFC');
      if (name.endsWith('/') || macOsMetadata.test(name)) continue;
      if (entries.has(name)) throw new ImportError(importErrorMessages.twice(name));
      entries.set(name, Object.assign(new Entry(), neededToRead(entry), { fileName: name }));
    }
  } catch (error) {
    throw toImportError(error, importErrorMessages.unreadable((error as Error).message));
  }
  return entries;
}

/** A whole entry also holds several buffers, which take most of its memory. */
function neededToRead(entry: Entry): Partial<Entry> {
  const { generalPurposeBitFlag, compressionMethod, compressedSize, uncompressedSize } = entry;
  return {
    ...{ generalPurposeBitFlag, compressionMethod, compressedSize, uncompressedSize },
    crc32: entry.crc32,
    relativeOffsetOfLocalHeader: entry.relativeOffsetOfLocalHeader,
  };
}

/** yauzl checks an entry's size but not its CRC, which is all that protects memorial.json. */
async function* contentOf(file: ZipFile, entry: Entry): AsyncIterable<Buffer> {
  if (entry.isEncrypted() || ![0, 8].includes(entry.compressionMethod))
    throw new ImportError(importErrorMessages.locked(entry.fileName));
  let crc = 0;
  try {
    for await (const chunk of (await file.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      crc = crc32(chunk, crc);
      yield chunk;
    }
  } catch (error) {
    throw toImportError(error, importErrorMessages.changed(entry.fileName));
  }
  if (crc !== entry.crc32) throw new ImportError(importErrorMessages.changed(entry.fileName));
}

async function save(content: AsyncIterable<Buffer>, path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(
    async function* () {
      for await (const chunk of content) {
        hash.update(chunk);
        yield chunk;
      }
    },
    createWriteStream(path, { mode: 0o600 }),
  );
  return hash.digest('hex');
}

/** Blames the zip for an error, unless it came from a system call, which means that our own disk failed. */
function toImportError(error: unknown, reason: string): unknown {
  return error instanceof ImportError || (error as NodeJS.ErrnoException).syscall
    ? error
    : new ImportError(reason);
}

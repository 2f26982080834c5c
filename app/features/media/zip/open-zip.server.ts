import { t } from '@lingui/core/macro';
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import pLimit from 'p-limit';
import type { Entry, ZipFile } from 'yauzl';
import { MissingFileError, StorageUnavailableError } from '~/platform/storage/file-store.server';
import { ZipError, type ZipProblem } from './zip-error';
import { openZipSource, type ZipSource } from './zip-source.server';

/** An entry's name is only ever a key to look it up by. It never becomes a path on disk. */
export interface Zip {
  names: string[];
  /** The uncompressed size. Reading fails as soon as an entry exceeds it. */
  sizeOf(name: string): number;
  /** The CRC-32 that the zip's directory gives. */
  crcOf(name: string): number;
  /** Encrypted, or compressed by a method other than deflate. */
  isLocked(name: string): boolean;
  /** Its checksum is known to be right only once the last chunk has been read. */
  read(name: string): AsyncIterable<Buffer>;
  /** `hash` and `saveAs` both return the entry's SHA-256. */
  hash(name: string): Promise<string>;
  saveAs(name: string, path: string): Promise<string>;
  /** Another zip cannot be opened until this one is closed. */
  keepsOthersWaiting(): boolean;
}

interface ZipRules {
  maxEntries: number;
  /**
   * Accepts what other programs write: a folder named "/", names in UTF-8 that are not marked so, and a name that
   * is used twice. The later entry is then listed under a numbered folder.
   */
  forgiving?: boolean;
}

/** What macOS adds beside the real files. */
const macOsMetadata = /(^|\/)(__MACOSX\/|\._)/;
const maxHeaderBytes = 2048;
/** For each entry that is allowed. Real names average under 100 bytes. */
const nameBytesPerEntry = 200;
const maxPackingOverhead = 1024;
const utf8Flag = 0x800;

/** A zip's directory stays in memory while it is open, so those with more entries than this take turns. */
const manyEntries = 5000;
const inTurn = pLimit(1);

/** Throws a `ZipError` when the zip is at fault. */
export async function withZip<T>(
  source: ZipSource,
  rules: ZipRules,
  work: (zip: Zip) => Promise<T>,
): Promise<T> {
  const file = await openZipSource(source).catch((error: unknown) => {
    throw toZipError(error, { kind: 'not-a-zip' });
  });
  try {
    if (file.entryCount > rules.maxEntries) throw new ZipError({ kind: 'too-many-entries' });
    const run = async (): Promise<T> => work(await readDirectory(file, rules));
    return await (file.entryCount > manyEntries ? inTurn(run) : run());
  } finally {
    file.close();
  }
}

async function readDirectory(file: ZipFile, rules: ZipRules): Promise<Zip> {
  const entries = await listEntries(file, rules);
  const find = (name: string): Entry => {
    const entry = entries.get(name);
    if (!entry) throw new ZipError({ kind: 'missing', entry: name });
    return entry;
  };
  return {
    names: [...entries.keys()],
    sizeOf: (name) => find(name).uncompressedSize,
    crcOf: (name) => find(name).crc32,
    isLocked: (name) => isLocked(find(name)),
    read: (name) => contentOf(file, find(name)),
    async hash(name) {
      const hash = createHash('sha256');
      for await (const chunk of contentOf(file, find(name))) hash.update(chunk);
      return hash.digest('hex');
    },
    saveAs: (name, target) => save(contentOf(file, find(name)), target),
    keepsOthersWaiting: () => file.entryCount > manyEntries && inTurn.pendingCount > 0,
  };
}

async function listEntries(file: ZipFile, { maxEntries, forgiving }: ZipRules): Promise<Map<string, Entry>> {
  const { Entry, getFileNameLowLevel, validateFileName } = await import('yauzl');
  const entries = new Map<string, Entry>();
  let [nameBytes, packedBytes] = [0, 0];
  try {
    for await (const entry of file.eachEntry()) {
      const flags = entry.generalPurposeBitFlag | (forgiving && isUtf8(entry.fileNameRaw) ? utf8Flag : 0);
      // yauzl turns backslashes into slashes, and objects to a name that is absolute or has "..".
      const written = getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
      const objection = forgiving && written === '/' ? null : validateFileName(written);
      if (objection) throw new ZipError({ kind: 'unreadable', cause: objection });
      const headerBytes = entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength;
      nameBytes += Buffer.byteLength(written);
      if (headerBytes > maxHeaderBytes || nameBytes > maxEntries * nameBytesPerEntry)
        throw new ZipError({
          kind: 'unreadable',
          cause: t({
            message: 'the name of a file is too long',
            comment: 'Why a zip cannot be read, shown inside another message',
          }),
        });
      packedBytes += entry.compressedSize;
      if (packedBytes > file.fileSize)
        throw new ZipError({
          kind: 'unreadable',
          cause: t({
            message: 'its files are larger than the zip itself',
            comment: 'Why a zip cannot be read, shown inside another message',
          }),
        });
      let name = written.normalize('NFC');
      if (name.endsWith('/') || macOsMetadata.test(name)) continue;
      if (forgiving && entries.has(name)) name = `${entries.size}/${name}`;
      if (entries.has(name)) throw new ZipError({ kind: 'repeated', entry: name });
      entries.set(name, Object.assign(new Entry(), neededToRead(entry), { fileName: name }));
    }
  } catch (error) {
    throw toZipError(error, { kind: 'unreadable', cause: (error as Error).message });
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

function isLocked(entry: Entry): boolean {
  return entry.isEncrypted() || ![0, 8].includes(entry.compressionMethod);
}

/** yauzl checks an entry's size but not its CRC. */
async function* contentOf(file: ZipFile, entry: Entry): AsyncIterable<Buffer> {
  if (isLocked(entry)) throw new ZipError({ kind: 'locked', entry: entry.fileName });
  // Empty deflate blocks take time and yield nothing, and a side file may be read for many photos.
  if (entry.compressedSize > 2 * entry.uncompressedSize + maxPackingOverhead)
    throw new ZipError({ kind: 'damaged', entry: entry.fileName });
  let crc = 0;
  try {
    for await (const chunk of (await file.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      crc = crc32(chunk, crc);
      yield chunk;
    }
  } catch (error) {
    throw toZipError(error, { kind: 'damaged', entry: entry.fileName });
  }
  if (crc !== entry.crc32) throw new ZipError({ kind: 'damaged', entry: entry.fileName });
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

/** Blames the zip for an error, unless our own disk or file store failed. */
function toZipError(error: unknown, problem: ZipProblem): unknown {
  const isOurs =
    error instanceof MissingFileError ||
    error instanceof StorageUnavailableError ||
    (error as NodeJS.ErrnoException).syscall;
  return isOurs || error instanceof ZipError ? error : new ZipError(problem);
}

import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { importErrorMessages, ImportError } from './import-errors';
import { maxEntries } from './limits';

/** An entry's name is only ever a key to look it up by. It never becomes a path on disk. */
export interface Zip {
  names: string[];
  /** The uncompressed size. Reading fails as soon as an entry exceeds it. */
  sizeOf(name: string): number;
  read(name: string): Promise<Buffer>;
  /** `hash` and `saveAs` both return the entry's SHA-256. */
  hash(name: string): Promise<string>;
  saveAs(name: string, path: string): Promise<string>;
}

/** What macOS adds beside the real files. */
const macOsMetadata = /(^|\/)(__MACOSX\/|\._)/;
const maxHeaderBytes = 2048;

export async function withZip<T>(path: string, work: (zip: Zip) => Promise<T>): Promise<T> {
  const { openPromise } = await import('yauzl');
  const file = await openPromise(path, { autoClose: false }).catch((error: unknown) => {
    throw toImportError(error, importErrorMessages.notAZip);
  });
  try {
    const entries = await listEntries(file);
    const find = (name: string): Entry => {
      const entry = entries.get(name);
      if (!entry) throw new ImportError(importErrorMessages.missing(name));
      return entry;
    };
    return await work({
      names: [...entries.keys()],
      sizeOf: (name) => find(name).uncompressedSize,
      async read(name) {
        const chunks: Buffer[] = [];
        for await (const chunk of contentOf(file, find(name))) chunks.push(chunk);
        return Buffer.concat(chunks);
      },
      async hash(name) {
        const hash = createHash('sha256');
        for await (const chunk of contentOf(file, find(name))) hash.update(chunk);
        return hash.digest('hex');
      },
      saveAs: (name, target) => save(contentOf(file, find(name)), target),
    });
  } finally {
    file.close();
  }
}

async function listEntries(file: ZipFile): Promise<Map<string, Entry>> {
  if (file.entryCount > maxEntries) throw new ImportError(importErrorMessages.tooManyEntries);
  const entries = new Map<string, Entry>();
  try {
    // yauzl turns backslashes into slashes, and fails on a name that is absolute or has "..".
    for await (const entry of file.eachEntry()) {
      if (entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength > maxHeaderBytes)
        throw new ImportError(importErrorMessages.unreadable('the name of a file is too long'));
      const name = entry.fileName.normalize('NFC');
      if (name.endsWith('/') || macOsMetadata.test(name)) continue;
      if (entries.has(name)) throw new ImportError(importErrorMessages.twice(name));
      entries.set(name, entry);
    }
  } catch (error) {
    throw toImportError(error, importErrorMessages.unreadable((error as Error).message));
  }
  return entries;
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

import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { StartupError } from '~/platform/config.server';
import { blockSize, decodeHeader, paddingAfter, type TarHeader } from './tar-header';

/** The archive's last entry, which holds the SHA-256 of all the headers before it. */
export const checksumEntryName = 'seal';

const chunkSize = 256 * 1024;

export interface ArchiveEntry extends TarHeader {
  /** Where its content begins. */
  start: number;
}

export class DamagedBackupError extends StartupError {
  constructor(reason: string) {
    super(`The backup is damaged: ${reason}.`);
  }
}

/** Yields each entry's header. If it ends without throwing, everything but the entries' content is intact. */
export async function* readEntries(file: FileHandle): AsyncGenerator<ArchiveEntry> {
  const headers = createHash('sha256');
  for (let position = 0; ;) {
    const block = await readExactly(file, position, blockSize);
    const header = decodeHeader(block);
    if (!header) throw new DamagedBackupError(`the header at byte ${position} cannot be read`);
    const entry = { ...header, start: position + blockSize };
    const end = entry.start + entry.size;
    const isChecksumEntry = entry.name === checksumEntryName;
    const blank = await readExactly(
      file,
      end,
      paddingAfter(entry.size) + (isChecksumEntry ? 2 * blockSize : 0),
    );
    if (blank.some(Boolean)) throw new DamagedBackupError(`bytes after ${entry.name} have changed`);
    position = end + blank.length;

    if (isChecksumEntry) {
      if (String(await readContentAsBuffer(file, entry)) !== headers.digest('hex')) {
        throw new DamagedBackupError('entries have been added, removed or moved');
      }
      if ((await file.stat()).size !== position) throw new DamagedBackupError('something follows its end');
      return;
    }
    headers.update(block);
    yield entry;
  }
}

/** Streams an entry's content, and throws after the last chunk if it does not match its checksum. */
export async function* readContent(file: FileHandle, entry: ArchiveEntry): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  for (let done = 0; done < entry.size; done += chunkSize) {
    const chunk = await readExactly(file, entry.start + done, Math.min(chunkSize, entry.size - done));
    hash.update(chunk);
    yield chunk;
  }
  if (hash.digest('hex') !== entry.sha256)
    throw new DamagedBackupError(`${entry.name} does not match its checksum`);
}

export function readContentAsBuffer(file: FileHandle, entry: ArchiveEntry): Promise<Buffer> {
  return buffer(readContent(file, entry));
}

async function readExactly(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const bytes = Buffer.allocUnsafe(length);
  for (let done = 0; done < length;) {
    const { bytesRead } = await file.read(bytes, done, length - done, position + done);
    if (bytesRead === 0) throw new DamagedBackupError('it is cut short');
    done += bytesRead;
  }
  return bytes;
}

import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { second } from '~/lib/dates/time';
import { writeAt } from '~/platform/storage/write-at.server';
import { checksumEntryName, type ArchiveEntry } from './read-archive.server';
import { blockSize, encodeHeader, paddingAfter } from './tar-header';

/**
 * Tar libraries want an entry's size before its content, and a damaged file is not the size that its row
 * says. This writes each header afterwards, when both the size and the checksum are known.
 */
export class ArchiveWriter {
  private readonly headers = createHash('sha256');
  private readonly time = Math.floor(Date.now() / second);
  private position = 0;

  constructor(private readonly file: FileHandle) {}

  async add(name: string, content: Buffer | AsyncIterable<Buffer>): Promise<ArchiveEntry> {
    const start = this.position + blockSize;
    const hash = createHash('sha256');
    let size = 0;
    for await (const chunk of Buffer.isBuffer(content) ? [content] : content) {
      hash.update(chunk);
      await writeAt(this.file, chunk, start + size);
      size += chunk.length;
    }
    const entry = { name, size, start, time: this.time, sha256: hash.digest('hex') };
    const header = encodeHeader(entry);
    await writeAt(this.file, header, this.position);
    this.headers.update(header);
    // The padding is never written: a gap in a file reads as zeros.
    this.position = start + size + paddingAfter(size);
    return entry;
  }

  /** Adds the checksum entry and the end marker, syncs the archive to disk, and returns its size. */
  async finish(): Promise<number> {
    await this.add(checksumEntryName, Buffer.from(this.headers.copy().digest('hex')));
    await writeAt(this.file, Buffer.alloc(2 * blockSize), this.position);
    await this.file.sync();
    return this.position + 2 * blockSize;
  }
}

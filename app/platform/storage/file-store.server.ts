import { randomUUID } from 'node:crypto';
import { open, readdir, rm } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { writeDurably } from './write-durably.server';

export interface ByteRange {
  start: number;
  end: number;
}

export function newFileKey(): string {
  return randomUUID();
}

/** Stored files never change: new content gets a new key. */
export class FileStore {
  constructor(private readonly root: string) {}

  put(key: string, content: Uint8Array | AsyncIterable<Uint8Array>): Promise<void> {
    return writeDurably(this.pathOf(key), content);
  }

  async read(key: string, range?: ByteRange): Promise<Readable> {
    const file = await open(this.pathOf(key));
    return file.createReadStream(range);
  }

  /** For libraries that need a path. The file must not be changed, or used after `work` ends. */
  withLocalFile<T>(key: string, work: (path: string) => Promise<T>): Promise<T> {
    return work(this.pathOf(key));
  }

  /** Also removes what a write that was cut short left under the key. */
  async remove(key: string): Promise<void> {
    const folder = dirname(this.pathOf(key));
    if (!existsSync(folder)) return;
    for (const name of await readdir(folder)) {
      if (name.startsWith(key)) await rm(join(folder, name), { force: true });
    }
  }

  private pathOf(key: string): string {
    if (!/^[0-9a-f-]{36}$/.test(key)) throw new Error('Not a file key');
    return join(this.root, key.slice(0, 2), key);
  }
}

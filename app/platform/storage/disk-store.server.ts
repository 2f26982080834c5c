import { constants, existsSync } from 'node:fs';
import { access, mkdir, open, opendir, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import {
  isFileKey,
  MissingFileError,
  type ByteRange,
  type FileStore,
  type StoredFile,
} from './file-store.server';
import { writeDurably } from './write-durably.server';

export async function openDiskStore(root: string): Promise<FileStore> {
  await mkdir(root, { recursive: true, mode: 0o700 });
  return new DiskStore(root);
}

class DiskStore implements FileStore {
  constructor(private readonly root: string) {}

  put(key: string, content: Uint8Array | AsyncIterable<Uint8Array>): Promise<void> {
    return writeDurably(this.pathOf(key), content);
  }

  async read(key: string, range?: ByteRange): Promise<Readable> {
    try {
      return (await open(this.pathOf(key))).createReadStream(range);
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ENOENT' ? new MissingFileError(key) : error;
    }
  }

  size(key: string): Promise<number> {
    return this.withLocalFile(key, async (path) => (await stat(path)).size);
  }

  async withLocalFile<T>(key: string, work: (path: string) => Promise<T>): Promise<T> {
    if (!existsSync(this.pathOf(key))) throw new MissingFileError(key);
    return work(this.pathOf(key));
  }

  async remove(key: string): Promise<void> {
    const folder = dirname(this.pathOf(key));
    if (!existsSync(folder)) return;
    for (const name of await readdir(folder)) {
      if (name.startsWith(key)) await rm(join(folder, name), { force: true });
    }
  }

  async *list(folder = this.root): AsyncIterable<StoredFile> {
    for await (const entry of await opendir(folder)) {
      const path = join(folder, entry.name);
      const found = await stat(path).catch(() => null);
      if (found?.isDirectory()) yield* this.list(path);
      else if (found) yield { name: entry.name, bytes: found.size, modifiedAt: found.mtime };
    }
  }

  ping(): Promise<void> {
    return access(this.root, constants.R_OK | constants.W_OK);
  }

  private pathOf(key: string): string {
    if (!isFileKey(key)) throw new Error('Not a file key');
    return join(this.root, key.slice(0, 2), key);
  }
}

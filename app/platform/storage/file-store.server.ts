import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';

export interface ByteRange {
  start: number;
  end: number;
}

export interface StoredFile {
  /** The file's key, or any other name if it is a stray file. */
  name: string;
  bytes: number;
  modifiedAt: Date;
}

/** Stored files never change: new content gets a new key. */
export interface FileStore {
  /** When this returns the whole file is stored. Until then, nothing exists under its key. */
  put(key: string, content: Uint8Array | AsyncIterable<Uint8Array>): Promise<void>;
  /** Rejects with a `MissingFileError` when the store is reachable but has no such file. */
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** In bytes, without fetching the file. Rejects as `read` does. */
  size(key: string): Promise<number>;
  /** For libraries that need a path. The file must not be changed, or used after `work` ends. */
  withLocalFile<T>(key: string, work: (path: string) => Promise<T>): Promise<T>;
  /** Also removes anything that an interrupted write left under the key. */
  remove(key: string): Promise<void>;
  list(): AsyncIterable<StoredFile>;
  /** Rejects when the store cannot be used. */
  ping(): Promise<void>;
}

export class MissingFileError extends Error {
  constructor(key: string) {
    super(`The stored file ${key} is missing`);
  }
}

/** The store did not respond, or rejected the request. The same request may work later. */
export class StorageUnavailableError extends Error {
  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(`The file store is not answering: ${message || String(code)}`, { cause });
  }
}

export function newFileKey(): string {
  return randomUUID();
}

export function isFileKey(key: string): boolean {
  return /^[0-9a-f-]{36}$/.test(key);
}

/** Strips the suffix that follows the key in the name of a file that is being written or was interrupted. */
export function fileKeyOf(name: string): string {
  return name.replace(/\..*/s, '');
}

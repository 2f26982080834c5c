import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

/** Enough to tell a format by, so that a large file is never loaded into memory. */
export function readFirstBytes(path: string, bytes = 512): Promise<Buffer> {
  return buffer(createReadStream(path, { end: bytes - 1 }));
}

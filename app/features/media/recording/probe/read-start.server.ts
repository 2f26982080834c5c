import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

/** The first 64 KB of a file. */
export function readStart(path: string): Promise<Buffer> {
  return buffer(createReadStream(path, { end: 64 * 1024 - 1 }));
}

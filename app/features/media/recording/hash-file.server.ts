import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

export async function hashFile(path: string): Promise<{ path: string; bytes: number; sha256: string }> {
  const content = createReadStream(path);
  const hash = createHash('sha256');
  await pipeline(content, hash);
  return { path, bytes: content.bytesRead, sha256: hash.digest('hex') };
}

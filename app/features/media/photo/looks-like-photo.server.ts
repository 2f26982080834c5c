import { open } from 'node:fs/promises';
import { sniffFormat } from './sniff-format';

/** Reads only the first bytes, so that a large video is never loaded into memory. */
export async function looksLikePhoto(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(512) });
    return sniffFormat(buffer.subarray(0, bytesRead)) !== null;
  } finally {
    await file.close();
  }
}

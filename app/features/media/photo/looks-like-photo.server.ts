import { open } from 'node:fs/promises';
import { sniffFormat } from './format';

/** From its first bytes alone, so that a gigabyte of video is never read into memory to find out. */
export async function looksLikePhoto(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(512) });
    return sniffFormat(buffer.subarray(0, bytesRead)) !== null;
  } finally {
    await file.close();
  }
}

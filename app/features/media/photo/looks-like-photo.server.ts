import { open } from 'node:fs/promises';
import { sniffFormat } from './sniff-format';
import { sniffUnsupportedFormat } from './unsupported-format';

/** True as well for a picture in a format that cannot be read, which must not be taken for a video. */
export async function looksLikePhoto(path: string): Promise<boolean> {
  const start = await readFirstBytes(path);
  return (sniffFormat(start) ?? sniffUnsupportedFormat(start)) !== null;
}

/** Enough to tell the format by, so that a large video is never loaded into memory. */
export async function readFirstBytes(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(512) });
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

import { readFirstBytes } from '../storage/read-first-bytes.server';
import { sniffFormat } from './sniff-format';
import { sniffUnsupportedFormat } from './unsupported-format';

/** True as well for a picture in a format that cannot be read, which must not be taken for a video. */
export async function looksLikePhoto(path: string): Promise<boolean> {
  const start = await readFirstBytes(path);
  return (sniffFormat(start) ?? sniffUnsupportedFormat(start)) !== null;
}

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/**
 * A file's text, without its byte order mark. It is UTF-8 unless the mark says UTF-16, which Notepad and
 * Windows PowerShell can write. Returns null when the bytes are not valid in that encoding.
 */
export function decodeText(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** The same, but each byte that is not valid becomes U+FFFD, for a file of which only a part is used. */
export function decodeTextWithGaps(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}

import type { ByteRange } from '../storage/file-store.server';

/**
 * Parses the Range header. Null means the whole file, which is also sent for a request with several ranges or
 * a malformed one.
 */
export function requestedRange(
  headers: Headers,
  etag: string,
  size: number,
): ByteRange | 'unsatisfiable' | null {
  const [, first = '', last = ''] = /^bytes=(\d*)-(\d*)$/i.exec(headers.get('range') ?? '') ?? [];
  if (!first && !last) return null;
  if ((headers.get('if-range') ?? etag) !== etag) return null;
  if (first && last && Number(last) < Number(first)) return null;

  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(Number(last), size - 1) : size - 1;
  return start < size ? { start, end } : 'unsatisfiable';
}

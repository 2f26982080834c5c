import type { ByteRange } from '../storage/file-store.server';

/** Null means the whole file, which is also the answer to several ranges at once and to a malformed one. */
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

import { Readable } from 'node:stream';
import { requestedRange } from '~/platform/http/byte-range';
import type { FileStore } from '~/platform/storage/file-store.server';

/** The whole of a stored file, or the range that was asked for. `headers` holds its ETag. */
export async function sendBytes(
  files: FileStore,
  { key, bytes }: { key: string; bytes: number },
  request: Request,
  headers: Headers,
): Promise<Response> {
  headers.set('Accept-Ranges', 'bytes');
  const range = requestedRange(request.headers, headers.get('ETag') ?? '', bytes);
  if (range === 'unsatisfiable') {
    headers.set('Content-Range', `bytes */${bytes}`);
    return new Response(null, { status: 416, headers });
  }

  if (range) headers.set('Content-Range', `bytes ${range.start}-${range.end}/${bytes}`);
  headers.set('Content-Length', String(range ? range.end - range.start + 1 : bytes));
  const init = { status: range ? 206 : 200, headers };
  if (request.method === 'HEAD') return new Response(null, init);

  // Node 20 counts a web stream's queue in chunks unless told otherwise, and would read far ahead of a slow phone.
  const strategy = new ByteLengthQueuingStrategy({ highWaterMark: 64 * 1024 });
  const content = await files.read(key, range ?? undefined);
  return new Response(Readable.toWeb(content, { strategy }) as ReadableStream, init);
}

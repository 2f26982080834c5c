import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { requestedRange } from '~/platform/http/byte-range';
import { responseBody } from '~/platform/http/response-body.server';

/** Responds with a stored file, or the byte range that was requested. `headers` must hold its ETag. */
export async function sendStoredFile(
  { files, log, abortResponse }: RequestContext,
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

  const content = await files.read(key, range ?? undefined);
  content.on('error', (error) => {
    log.warn({ err: error }, 'A file could not be sent to its end');
    abortResponse();
  });
  return new Response(responseBody(content, request), init);
}

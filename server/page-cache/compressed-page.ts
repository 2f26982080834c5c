import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

type Encoding = 'br' | 'gzip' | 'identity';

/** A page in each encoding, ready to be written to a socket. */
export interface CompressedPage {
  headers: OutgoingHttpHeaders;
  encodings: Record<Encoding, { headers: OutgoingHttpHeaders; body: Buffer }>;
  bytes: number;
}

export async function compressPage(rendered: Response): Promise<CompressedPage> {
  const identity = Buffer.from(await rendered.arrayBuffer());
  const [br, gzipped] = await Promise.all([
    // Above 5, Brotli takes many times as long to save a few percent.
    promisify(brotliCompress)(identity, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
    promisify(gzip)(identity),
  ]);
  const headers = { ...Object.fromEntries(rendered.headers), vary: 'Accept-Encoding' };
  const encoded = (body: Buffer, encoding?: Encoding): CompressedPage['encodings'][Encoding] => ({
    headers: { ...headers, 'content-length': body.length, ...(encoding && { 'content-encoding': encoding }) },
    body,
  });
  return {
    headers,
    encodings: { br: encoded(br, 'br'), gzip: encoded(gzipped, 'gzip'), identity: encoded(identity) },
    bytes: br.length + gzipped.length + identity.length,
  };
}

export function sendPage(page: CompressedPage, request: IncomingMessage, response: ServerResponse): void {
  if (request.headers['if-none-match'] === page.headers.etag) {
    response.writeHead(304, page.headers).end();
    return;
  }
  const { headers, body } = page.encodings[chooseEncoding(request.headers['accept-encoding'] ?? '')];
  response.writeHead(200, headers).end(body);
}

function chooseEncoding(accepted: string): Encoding {
  if (/\bbr\b(?!\s*;\s*q=0(?!\.0*[1-9]))/.test(accepted)) return 'br';
  return /\bgzip\b(?!\s*;\s*q=0(?!\.0*[1-9]))/.test(accepted) ? 'gzip' : 'identity';
}

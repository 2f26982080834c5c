import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

type Encoding = 'br' | 'gzip' | 'identity';

/** A page in each encoding, ready to be written to a socket. */
export interface PackedPage {
  headers: OutgoingHttpHeaders;
  forms: Record<Encoding, { headers: OutgoingHttpHeaders; body: Buffer }>;
  bytes: number;
}

export async function packPage(rendered: Response): Promise<PackedPage> {
  const identity = Buffer.from(await rendered.arrayBuffer());
  const [br, gzipped] = await Promise.all([
    // Above 5, Brotli takes many times as long to save a few percent.
    promisify(brotliCompress)(identity, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
    promisify(gzip)(identity),
  ]);
  const headers = { ...Object.fromEntries(rendered.headers), vary: 'Accept-Encoding' };
  const form = (body: Buffer, encoding?: Encoding): PackedPage['forms'][Encoding] => ({
    headers: { ...headers, 'content-length': body.length, ...(encoding && { 'content-encoding': encoding }) },
    body,
  });
  return {
    headers,
    forms: { br: form(br, 'br'), gzip: form(gzipped, 'gzip'), identity: form(identity) },
    bytes: br.length + gzipped.length + identity.length,
  };
}

export function sendPage(page: PackedPage, request: IncomingMessage, response: ServerResponse): void {
  if (request.headers['if-none-match'] === page.headers.etag) {
    response.writeHead(304, page.headers).end();
    return;
  }
  const { headers, body } = page.forms[chooseEncoding(request.headers['accept-encoding'] ?? '')];
  response.writeHead(200, headers).end(body);
}

function chooseEncoding(accepted: string): Encoding {
  if (/\bbr\b(?!\s*;\s*q=0(?!\.0*[1-9]))/.test(accepted)) return 'br';
  return /\bgzip\b(?!\s*;\s*q=0(?!\.0*[1-9]))/.test(accepted) ? 'gzip' : 'identity';
}

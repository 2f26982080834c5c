import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

type Compression = 'br' | 'gzip';
type Encoding = Compression | 'identity';

/** `headers` alternates names and values, which is the form that Node writes fastest. */
interface Encoded {
  headers: string[];
  body: Buffer;
}

const compressors: Record<Compression, (body: Buffer) => Promise<Buffer>> = {
  // Above 5, Brotli takes many times as long to save a few percent.
  br: (body) => promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: promisify(gzip),
};

/** A whole response in memory, ready to be written to a socket. Text is compressed when first asked for. */
export class StoredResponse {
  readonly etag: string | null;
  /** With room for the compressed copies. */
  readonly bytes: number;
  private readonly headers: string[];
  private readonly isText: boolean;
  private readonly encodings: Partial<Record<Encoding, Promise<Encoded>>> = {};

  constructor(
    headers: Headers,
    readonly body: Buffer,
    private readonly precompressed: Partial<Record<Compression, Buffer>> = {},
  ) {
    this.etag = headers.get('etag');
    this.isText = /^text\/|svg/.test(headers.get('content-type') ?? '') || 'br' in precompressed;
    this.bytes = Math.ceil(body.length * (this.isText ? 1.5 : 1));
    const sent = new Headers(headers);
    sent.delete('content-length');
    if (this.isText) sent.append('vary', 'Accept-Encoding');
    this.headers = [...sent].flat();
  }

  async send(request: IncomingMessage, response: ServerResponse, requestId: string): Promise<void> {
    if (this.etag && request.headers['if-none-match']?.includes(this.etag)) {
      response.writeHead(304, [...this.headers, 'x-request-id', requestId]).end();
      return;
    }
    const encoding = this.isText ? chooseEncoding(request.headers['accept-encoding'] ?? '') : 'identity';
    const { headers, body } = await (this.encodings[encoding] ??= this.encode(encoding));
    response.writeHead(200, [...headers, 'x-request-id', requestId]).end(body);
  }

  private async encode(encoding: Encoding): Promise<Encoded> {
    const body =
      encoding === 'identity'
        ? this.body
        : (this.precompressed[encoding] ?? (await compressors[encoding](this.body)));
    const named = encoding === 'identity' ? [] : ['content-encoding', encoding];
    return { headers: [...this.headers, ...named, 'content-length', String(body.length)], body };
  }
}

function chooseEncoding(accepted: string): Encoding {
  if (/\bbr\b(?!\s*;\s*q=0(?!\.0*[1-9]))/.test(accepted)) return 'br';
  return /\bgzip\b(?!\s*;\s*q=0(?!\.0*[1-9]))/.test(accepted) ? 'gzip' : 'identity';
}

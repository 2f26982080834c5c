import { damaged } from './awkward';

const boundary = 'pawlight-boundary';

/** Writes a request out by hand, because `fetch` would mend much of what is wrong with it. */
export function toWire(request, way) {
  const values = request.params.map(([, value]) => short(value, (text) => escape(text, /[^\w./-]/g)));
  const path = `/${request.route}`.replace(/:\w+|\*/g, () => values.shift());
  const query = request.query.slice(0, 20).map((pair) => pair.map((part) => short(part, escape)).join('='));
  const { body, type } = ['GET', 'HEAD'].includes(request.method) ? {} : bodyOf(request);
  const cookies = Object.entries(Object.fromEntries(request.cookies));
  const contentType = request.contentType ?? type;

  return {
    path: `${path}${way === 'data' ? '.data' : ''}?${query.join('&')}`,
    method: request.method,
    body: body && request.bodyDamage ? damaged(body, request.bodyDamage) : body,
    headers: {
      ...(way === 'script' && { accept: 'application/json' }),
      ...(contentType && { 'content-type': contentType }),
      cookie: cookies
        .map(([name, value]) => `${name}=${short(value, (text) => escape(text, /[^\w.%-]/g))}`)
        .join('; '),
      ...Object.fromEntries(
        request.headers
          .filter(([name]) => /^[a-z]+(-[a-z]+)*$/.test(name) && name.length < 30)
          .map(([name, value]) => [name, short(value, (text) => escape(text, /[^ -~\xa0-\xff]/g))]),
      ),
    },
  };
}

function bodyOf({ fields, encoding, bytes }) {
  if (bytes) return { body: bytes, type: 'application/offset+octet-stream' };
  if (encoding === 'json')
    return { body: Buffer.from(JSON.stringify(Object.fromEntries(fields))), type: 'application/json' };
  if (encoding !== 'multipart' && !fields.some(([, value]) => value.bytes)) {
    const body = fields.map((pair) => pair.map((part) => escape(part)).join('=')).join('&');
    return { body: Buffer.from(body), type: 'application/x-www-form-urlencoded' };
  }
  const parts = fields.flatMap(([name, value]) => [
    `--${boundary}\r\nContent-Disposition: form-data; name="${name}"`,
    ...(value.bytes
      ? [`; filename="${value.name}"\r\nContent-Type: image/jpeg\r\n\r\n`, value.bytes]
      : ['\r\n\r\n', value]),
    '\r\n',
  ]);
  return {
    body: Buffer.concat(
      [...parts, `--${boundary}--\r\n`].map((part) => (typeof part === 'string' ? bytesOf(part) : part)),
    ),
    type: `multipart/form-data; boundary=${boundary}`,
  };
}

/** Node refuses a request whose head is over 16 KB before Pawlight sees it. */
function short(value, encode) {
  return encode(value.name ?? value).slice(0, 700);
}

/** A percent sign is left bare, which makes a broken escape. */
function escape(text, unsafe = /[^\w.%-]/g) {
  return bytesOf(text)
    .toString('latin1')
    .replace(unsafe, (byte) => `%${byte.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/** UTF-8, except that a lone surrogate keeps its three bytes. */
function bytesOf(text) {
  return Buffer.concat(
    text.split(/(\p{Surrogate})/u).map((piece, index) => {
      const unit = piece.charCodeAt(0);
      return Buffer.from(index % 2 ? [0xed, 0x80 | ((unit >> 6) & 63), 0x80 | (unit & 63)] : piece);
    }),
  );
}

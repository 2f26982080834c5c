import { baseUrl } from './program.js';

let clients = 0;

/** One person's browser: it keeps cookies, posts forms and follows no redirect. */
export class Client {
  /** `site` is anything with the server's `url`. */
  constructor(site, cookies = {}) {
    this.site = site;
    this.cookies = { ...cookies };
    // Rate limits count by IP address.
    this.ip = `198.18.${++clients >> 8}.${clients & 255}`;
  }

  async request(path, { headers, ...init } = {}) {
    const cookie = Object.entries(this.cookies)
      .map((pair) => pair.join('='))
      .join('; ');
    const response = await fetch(this.site.url + path, {
      redirect: 'manual',
      ...init,
      headers: {
        'x-forwarded-for': this.ip,
        ...(init.method && { origin: baseUrl }),
        ...(cookie && { cookie }),
        ...headers,
      },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      if (/max-age=0/i.test(line)) delete this.cookies[name];
      else if (!name.endsWith('pawlight.notice')) this.cookies[name] = value;
    }

    const type = response.headers.get('content-type')?.split(';')[0] ?? null;
    const endless = type === 'text/event-stream';
    if (endless) await response.body.cancel();
    const bytes = Buffer.from(endless ? '' : await response.arrayBuffer());
    return {
      status: response.status,
      headers: response.headers,
      location: response.headers.get('location'),
      type,
      bytes,
      body: bytes.toString(),
      json: () => JSON.parse(bytes.toString()),
    };
  }

  get(path) {
    return this.request(path);
  }

  /** As a form without scripts sends it. A list repeats its field, and a `File` makes the form multipart. */
  post(path, fields = {}, headers = {}) {
    const entries = Object.entries(fields).flatMap(([name, value]) =>
      [value].flat().map((one) => [name, one]),
    );
    const body = entries.some(([, value]) => value instanceof File) ? new FormData() : new URLSearchParams();
    for (const [name, value] of entries) body.append(name, value);
    return this.request(path, { method: 'POST', body, headers });
  }

  /** As the page's scripts send it. */
  postForJson(path, fields) {
    return this.post(path, fields, { accept: 'application/json' });
  }

  /** One part of a resumable upload. */
  sendPart(path, offset, bytes) {
    const headers = {
      'content-type': 'application/offset+octet-stream',
      'tus-resumable': '1.0.0',
      'upload-offset': String(offset),
    };
    return this.request(path, { method: 'PATCH', body: bytes, headers });
  }
}

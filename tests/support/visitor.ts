import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { nextAddress } from './site';

/** A browser without JavaScript: it keeps cookies and posts forms. Redirects are not followed unless asked. */
export class Visitor {
  cookies = new Map<string, string>();
  address = nextAddress();
  /** Sent with every request. */
  headers: Record<string, string> = {};
  email = '';
  password = 'a long walk home';

  constructor(public origin: string) {}

  async request(path, { headers = {}, ...init }: RequestInit = {}) {
    const cookie = [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
    const response = await fetch(new URL(path, this.origin), {
      redirect: 'manual',
      ...init,
      headers: { 'x-forwarded-for': this.address, ...(cookie && { cookie }), ...this.headers, ...headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      if (/max-age=0/i.test(line)) this.cookies.delete(name);
      else this.cookies.set(name, value);
    }
    const bytes = Buffer.from(await response.arrayBuffer());
    const body = bytes.toString();
    return {
      status: response.status,
      headers: response.headers,
      location: response.headers.get('location'),
      bytes,
      body,
      /** What a person would read on the page. */
      get text() {
        return visibleText(body);
      },
      json: () => JSON.parse(body),
    };
  }

  get(path, headers = {}) {
    return this.request(path, { headers });
  }

  post(path, fields = {}, headers = {}) {
    const body = fields instanceof FormData ? fields : new URLSearchParams(fields);
    return this.request(path, { method: 'POST', body, headers: { origin: this.origin, ...headers } });
  }

  async follow(pending) {
    let response = await pending;
    while (response.location) response = await this.get(response.location);
    return response;
  }

  async continueAsGuest() {
    expect((await this.post('/guest')).location).toBe('/create');
    return this;
  }

  async register(email = `${randomUUID()}@example.com`) {
    this.email = email;
    const response = await this.post('/register', {
      email,
      password: this.password,
      confirmPassword: this.password,
    });
    expect(response.location).toBe('/dashboard');
    this.cookies.delete('pawlight.notice');
    return this;
  }
}

const entities = { amp: '&', lt: '<', gt: '>', quot: '"', '#x27': "'" };

function visibleText(html) {
  return html
    .replace(/<script\b.*?<\/script>|<!--.*?-->/gs, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/&(amp|lt|gt|quot|#x27);/g, (_match, name) => entities[name])
    .replace(/\s+/g, ' ');
}

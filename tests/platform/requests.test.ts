import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { readOutbox } from '../support/mail';
import { startSite } from '../support/start-site';

const signUp = {
  email: 'ann@example.com',
  password: 'a long walk home',
  confirmPassword: 'a long walk home',
};
const pages = ['/', '/login', '/register', '/reset-password', '/no/such/page'];
const publicSite = { BASE_URL: 'https://pets.example.org', SECRET: 's'.repeat(32) };
const users = (site) => site.db.selectFrom('users').select('email').execute();

test('an upload that is refused unread does not block the next request on its connection', async () => {
  const site = await startSite();
  const { cookies } = await site.visitor().register();
  const socket = connect(Number(new URL(site.url).port), '127.0.0.1');
  await once(socket, 'connect');
  const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
  const body = 'x'.repeat(300_000);
  socket.write(
    `POST /dashboard/import/upload HTTP/1.1\r\nHost: localhost\r\nCookie: ${cookie}\r\nContent-Length: ${body.length}\r\n\r\n${body}` +
      'GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n',
  );
  expect((await text(socket)).match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 422', 'HTTP/1.1 200']);
});

test('looking sets no cookie', async () => {
  const visitor = (await startSite()).visitor();
  for (const path of [...pages, '/logout', '/healthz', '/favicon.svg', '/art/scene/sky.svg']) {
    expect((await visitor.get(path)).headers.getSetCookie(), path).toEqual([]);
  }
});

test('every cookie is HttpOnly and SameSite', async () => {
  const cookies = (await (await startSite()).visitor().post('/register', signUp)).headers.getSetCookie();
  expect(cookies).toHaveLength(2);
  for (const cookie of cookies) expect(cookie).toMatch(/; HttpOnly.*; SameSite=Lax/);
});

test('a damaged cookie counts as none', async () => {
  const cookie = 'pawlight.session_token=%E0%A4%A.x; pawlight.notice=%7Bbroken';
  const response = await (await startSite()).visitor().get('/login', { cookie });
  expect(response.status).toBe(200);
});

test('a post from another site is refused and changes nothing', async () => {
  const site = await startSite();
  for (const headers of [
    { origin: 'https://example.org' },
    { origin: 'null' },
    { origin: `${site.url}.example.org` },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ]) {
    for (const path of ['/register', '/register.data']) {
      const response = await site
        .visitor()
        .request(path, { method: 'POST', body: new URLSearchParams(signUp), headers });
      expect(response.status, JSON.stringify(headers)).toBe(403);
    }
  }
  expect(await users(site)).toEqual([]);
});

test('behind a TLS proxy, posts from BASE_URL are accepted, cookies are Secure and mail links there', async () => {
  const site = await startSite(publicSite);
  const visitor = site.visitor();
  const proxied = { origin: publicSite.BASE_URL, 'x-forwarded-proto': 'https' };
  expect((await visitor.post('/register', signUp)).status).toBe(403);

  const response = await visitor.post('/register', signUp, proxied);
  expect(response.location).toBe('/dashboard');
  expect(response.headers.get('strict-transport-security')).toContain('max-age=');
  expect(response.headers.getSetCookie().map((cookie) => cookie.includes('; Secure'))).toEqual([true, true]);
  expect((await visitor.get('/login')).location).toBe('/dashboard');

  expect((await visitor.post('/reset-password.data', signUp, proxied)).status).toBe(202);
  await site.worker.drain();
  expect((await readOutbox(site.settings.DATA_DIR))[0].link).toContain(
    'https://pets.example.org/update-password',
  );
});

test('with no BASE_URL, localhost works as well as 127.0.0.1', async () => {
  const visitor = (await startSite()).visitor();
  visitor.origin = visitor.origin.replace('127.0.0.1', 'localhost');
  expect((await visitor.post('/register', signUp)).location).toBe('/dashboard');
});

test("a page's policy allows each of its own inline scripts by hash, and the mark on them never shows", async () => {
  const visitor = (await startSite()).visitor();
  for (const path of pages) {
    const { body, headers } = await visitor.get(path);
    const policy = headers.get('content-security-policy');
    const allowed = /script-src ([^;]+)/.exec(policy)[1].split(' ');
    const scripts = [...body.matchAll(/<script(?![^>]*(?:ld\+json| src=))[^>]*>(.*?)<\/script>/gs)];
    const hashes = scripts.map(
      ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
    );

    expect(hashes).not.toEqual([]);
    expect(new Set(allowed)).toEqual(new Set(["'self'", ...hashes]));
    expect(policy).toContain("frame-ancestors 'none'");
    expect(body).not.toMatch(/nonce|\b[0-9a-f]{36}\b/);
  }
});

test('what is not a page may run nothing', async () => {
  const { headers } = await (await startSite()).visitor().get('/art/scene/sky.svg');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'/);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

test('a form over 1 MB is refused whether or not it states its length, and one just under is read', async () => {
  const site = await startSite();
  const padded = (bytes) => new URLSearchParams({ ...signUp, padding: 'x'.repeat(bytes) });

  const stated = await site.visitor().post('/register', padded(1024 * 1024));
  expect(stated.status).toBe(413);
  expect(stated.body).toContain('1 MB');

  const streamed = (bytes) =>
    site.visitor().request('/register', {
      method: 'POST',
      body: new Blob([String(padded(bytes))]).stream(),
      duplex: 'half',
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
    });
  expect((await streamed(1024 * 1024)).status).toBe(413);
  expect(await users(site)).toEqual([]);
  expect((await streamed(1023 * 1024)).location).toBe('/dashboard');
});

test('an unchanged page answers 304, and built assets are cached for good', async () => {
  const visitor = (await startSite()).visitor();
  const page = await visitor.get('/login');
  expect(page.headers.get('cache-control')).toBe('private, no-cache');
  expect((await visitor.get('/login', { 'if-none-match': page.headers.get('etag') })).status).toBe(304);

  const asset = await visitor.get(/\/assets\/[\w.-]+\.js/.exec(page.body)[0]);
  expect(asset.headers.get('cache-control')).toContain('immutable');
  expect((await visitor.get('/assets/missing.js')).status).toBe(404);
});

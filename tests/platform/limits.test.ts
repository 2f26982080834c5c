import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { setHits } from '../accounts/steps';
import { filesForm, publish, scripted, sendTribute } from '../support/memorials';
import { spawnServer } from '../support/server-process';
import { openSite } from '../support/start-site';
import { Visitor } from '../support/visitor';

let site, other, owner, memorial;

beforeAll(async () => {
  site = await openSite();
  // SQLite allows one server.
  other = site.settings.DATABASE_URL ? await spawnServer(site.settings) : site;
  owner = await site.visitor().register();
  memorial = await publish(owner, { privacy: 'unlisted' });
});

afterAll(async () => {
  if (other !== site) await other.kill();
  await site.close();
});

const email = () => `${randomUUID()}@example.com`;
const password = 'a long walk home';
const asOwner = (visitor) => Object.assign(visitor, { cookies: owner.cookies });

/** The name that it is counted under, the documented number, and one attempt. */
const limits = [
  ['register', 200, (v) => v.post('/register', { email: email(), password, confirmPassword: password })],
  ['guest', 60, (v) => v.post('/guest')],
  ['log-in-address', 100, (v) => v.post('/login', { email: email(), password })],
  ['reset-password', 60, (v) => v.post('/reset-password', { email: email() })],
  ['memory', 60, (v) => sendTribute(v, memorial, { intent: 'memory', name: 'Sam', text: randomUUID() })],
  ['offering', 300, (v) => sendTribute(v, memorial, { intent: 'candle' })],
  [
    'upload',
    5000,
    (v) => asOwner(v).post(`${memorial.path}/upload`, filesForm({ 'a.txt': Buffer.from('a') }), scripted),
  ],
] as const;

const from = (url, address) => Object.assign(new Visitor(url), { address });

function expectSlowed(response) {
  expect(response.status).toBe(429);
  expect(Number(response.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(response.text).toMatch(/in \d+ (minute|hour)/);
}

test.each(limits)(
  '%s stops after %i for one IPv6 household, in every process',
  async (name, allowed, send) => {
    await send(from(site.url, '2001:db8:1:1::1'));
    await setHits(site, name, allowed - 1);
    expect((await send(from(other.url, '2001:db8:1:1::2'))).status).not.toBe(429);

    expectSlowed(await send(from(site.url, '2001:db8:1:1:ffff::3')));
    // What stands left of the proxy's own entry is only the visitor's claim.
    expectSlowed(await send(from(other.url, '203.0.113.9, 2001:db8:1:1::4')));
    expect((await send(from(other.url, '2001:db8:1:2::1'))).status).not.toBe(429);
  },
);

test('invitations stop after 100 for one account, from any address and in every process', async () => {
  const invite = (url) =>
    asOwner(new Visitor(url)).post(`${memorial.path}/sharing`, { intent: 'link', kind: 'family' });
  await invite(site.url);
  await setHits(site, 'invitation', 99);
  expect((await invite(other.url)).status).toBe(200);
  expectSlowed(await invite(site.url));
});

import { afterAll, beforeAll, expect, test } from 'vitest';
import { startPawlight } from '../../build/server/index.js';
import { crawl } from '../site/crawl-settings';
import { makeLink } from '../support/family';
import { publish, rowsOf, sendTribute, shareMemory } from '../support/memorials';
import { freshSettings } from '../support/site';
import { Visitor } from '../support/visitor';

const closed = 'This site is not taking new accounts or guests just now.';

let site, discard, owner, guest, memorial;
beforeAll(async () => {
  const fresh = await freshSettings();
  discard = fresh.discard;
  const open = await startPawlight(fresh.settings);
  owner = await new Visitor(open.url).register();
  guest = await new Visitor(open.url).continueAsGuest();
  memorial = await publish(owner);
  await open.stop();

  site = await startPawlight({ ...fresh.settings, SIGN_UP: 'closed' });
  owner.origin = guest.origin = site.url;
});
afterAll(async () => {
  await site.stop();
  await discard();
});

const stranger = () => new Visitor(site.url);
const people = async () => (await rowsOf(site.platform, 'users')).length;
const signUp = (person, email, returnTo = '/') =>
  person.post(`/register?returnTo=${returnTo}`, {
    email,
    password: person.password,
    confirmPassword: person.password,
  });

test('a stranger can become neither an account nor a guest, and is told so kindly', async () => {
  const before = await people();
  for (const response of [await signUp(stranger(), 'new@example.com'), await stranger().post('/guest')]) {
    expect(response.status).toBe(403);
    expect(response.text).toContain(closed);
  }
  expect(await people()).toBe(before);
});

test('an account still signs in and publishes, and a visitor still pays tribute', async () => {
  const again = stranger();
  const { email, password } = owner;
  expect((await again.post('/login', { email, password })).location).toBe('/dashboard');
  await publish(again);
  expect((await again.get('/')).text).not.toContain('you can still sign in');

  const visitor = stranger();
  await shareMemory(visitor, memorial, 'She met me at the gate.');
  expect((await sendTribute(visitor, memorial, { intent: 'candle' })).status).toBe(200);
});

test('a guest from before can still move their memorial to an account', async () => {
  const { path } = await publish(guest);
  await guest.register();
  expect((await guest.get(`${path}/edit`)).status).toBe(200);
});

test('a co-owner invitation admits one person, who becomes a co-owner', async () => {
  const link = await makeLink(owner, memorial, 'co-owner');
  const invited = stranger();
  expect((await invited.get(`/login?returnTo=${link}`)).text).not.toContain(closed);
  expect((await invited.get(`/register?returnTo=${link}`)).text).toContain('Confirm Password');
  expect((await signUp(invited, 'sister@example.com', link)).location).toBe(link);
  expect((await signUp(stranger(), 'second@example.com', link)).status).toBe(403);
  expect((await invited.get(link)).location).toBe(memorial.path);
  expect((await invited.get(`${memorial.path}/edit`)).status).toBe(200);
});

test('a family link, a helper link and a made-up link admit no one', async () => {
  const links = [await makeLink(owner, memorial, 'family'), await makeLink(owner, memorial, 'helper')];
  for (const link of [...links, `/invite/${'a'.repeat(32)}`]) {
    expect((await signUp(stranger(), 'cousin@example.com', link)).status).toBe(403);
  }
});

test('every page that invites a stranger to make a memorial says that sign-up is closed', async () => {
  const pages = [...(await crawl(stranger(), ['/', '/guest', '/gallery?kind=fish', memorial.path]))];
  const inviting = pages.filter(
    ([, { values, words }]) =>
      values('a[href^="/register"], a[href^="/create"], form[action^="/guest"]', 'href').length > 0 ||
      /without an account[.”"]|no account (is )?needed/i.test(words),
  );
  expect(inviting.length).toBeGreaterThan(20);
  const silent = inviting.filter(([path, { words }]) => path !== '/privacy' && !words.includes(closed));
  expect(silent.map(([path]) => path)).toEqual([]);
  expect(new Map(pages).get('/').html).not.toMatch(/no account (is )?needed/i);
});

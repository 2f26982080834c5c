import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { mark, daysAgo } from '../journal/good-days-steps';
import { unzip } from '../keepsakes/unzip';
import { letIn } from '../support/family';
import { acceptHandover } from '../support/handovers';
import { living, wordsOfPage } from '../support/living-pets';
import { noticeFor, publish, rowsOf } from '../support/memorials';
import { startSite } from '../support/start-site';
import { findWordsOfDeath } from '../support/words-of-death';

async function setUp(fields = {}) {
  const site = await startSite();
  const giver = await site.visitor().continueAsGuest();
  const memorial = await publish(giver, { privacy: 'unlisted', ...fields });
  const path = `${memorial.path}/hand-over`;
  const send = (form) => giver.post(path, form);
  async function look() {
    const response = await giver.get(path);
    const valueOf = (selector) => parse(response.body).querySelector(selector)?.getAttribute('value');
    return {
      response,
      text: response.text,
      url: valueOf('input[readonly]'),
      linkVersion: valueOf('[name=linkVersion]'),
      wordsVersion: valueOf('[name=wordsVersion]'),
    };
  }
  return { site, giver, memorial, path, send, look };
}

test('a link stays the same until it is replaced or withdrawn, and each of those happens once', async () => {
  const { site, send, look } = await setUp();
  await Promise.all([send({ intent: 'make' }), send({ intent: 'make' })]);
  const first = await look();
  expect(first.url).toMatch(/\/handover\/[\w-]{32}$/);
  expect(first.text).toMatch(/\w{4}-\w{4}-\w{4}/);
  expect(first.response.headers.get('cache-control')).toContain('no-store');

  await send({ intent: 'make' });
  await send({ intent: 'replace' });
  await send({ intent: 'save', note: 'With love', wordsVersion: first.wordsVersion });
  expect(await look()).toMatchObject({ url: first.url, text: expect.stringContaining('With love') });

  await send({ intent: 'replace', linkVersion: first.linkVersion });
  const second = await look();
  expect(second.url).not.toBe(first.url);
  await send({ intent: 'replace', linkVersion: first.linkVersion });
  await send({ intent: 'withdraw', linkVersion: first.linkVersion });
  expect(await look()).toMatchObject({ url: second.url, text: expect.stringContaining('With love') });

  await send({ intent: 'withdraw', linkVersion: second.linkVersion });
  expect(await rowsOf(site, 'handovers')).toEqual([]);
});

test('refused words stay in the form, and never replace newer ones', async () => {
  const { site, send, look } = await setUp();
  const tooLong = await send({ intent: 'make', note: 'n'.repeat(1001) });
  expect(tooLong.status).toBe(422);
  expect(tooLong.text).toContain('n'.repeat(1001));
  expect(await rowsOf(site, 'handovers')).toEqual([]);

  await send({ intent: 'make', note: 'From my phone' });
  const stale = await send({ intent: 'make', note: 'From my laptop' });
  expect(stale.status).toBe(409);
  expect(stale.text).toMatch(/From my laptop.*From my phone/s);
  expect(await rowsOf(site, 'handovers')).toMatchObject([{ note: 'From my phone' }]);

  const { linkVersion } = await look();
  await site.db.updateTable('rate_limits').set({ hits: 60 }).execute();
  const limited = await send({ intent: 'save', note: 'Once more' });
  expect(limited.status).toBe(429);
  expect(limited.text).toContain('Once more');
  await send({ intent: 'withdraw', linkVersion });
  expect(await rowsOf(site, 'handovers')).toEqual([]);
});

test('the giver is told that it is waiting, declined or expired, and a co-owner nothing', async () => {
  const { site, giver, memorial, path, send, look } = await setUp(living);
  expect((await look()).text).not.toContain('good days');
  await mark(giver, memorial, { date: daysAgo(1), mood: 'good' });
  const before = await look();
  expect(before.text).toContain('The marked good days go too');
  await send({ intent: 'make' });
  const { url, response } = await look();
  expect(findWordsOfDeath(wordsOfPage(before.response.body) + wordsOfPage(response.body))).toEqual([]);
  expect((await giver.get('/dashboard')).text).toContain('Waiting to be accepted');
  expect((await giver.get(`${memorial.path}/delete`)).text).toContain('printed card will stop working');
  expect((await giver.get('/account')).text).toContain('Your handover links');

  const coOwner = await site.visitor().continueAsGuest();
  await letIn(giver, memorial, 'co-owner', coOwner);
  expect((await coOwner.get(path)).location).toBe(memorial.path);
  expect((await coOwner.get('/dashboard')).text).not.toContain('Waiting to be accepted');

  await site.visitor().post(url, { intent: 'decline' });
  expect((await look()).text).toContain('The page was declined');
  expect((await giver.get('/dashboard')).text).toContain('The handover was declined');

  await site.db.updateTable('handovers').set({ expires_at: '2020-01-01T00:00:00.000Z' }).execute();
  expect(await look()).toMatchObject({ url: undefined, text: expect.stringContaining('has expired') });
  expect((await giver.get(`${path}/card`)).location).toBe(path);
  expect(noticeFor(giver)).toBe('That Card Cannot Be Printed');
  await send({ intent: 'make' });
  expect([undefined, url]).not.toContain((await look()).url);
});

test('a link outlasts its guest’s sign-up, and the giver learns where the page went', async () => {
  const { site, giver, memorial, path, send, look } = await setUp();
  await send({ intent: 'make', fromName: 'Maya', note: 'For you' });
  const { url } = await look();
  await giver.register();
  const details = (await unzip((await giver.get('/account/copy')).bytes)).get('account.json').content;
  expect(JSON.parse(details).handovers).toMatchObject([
    { petName: 'Bella', fromName: 'Maya', note: 'For you' },
  ]);

  const family = await acceptHandover(site.visitor(), url);
  for (const address of [path, memorial.path])
    expect((await giver.follow(giver.get(address))).text).toContain('Bella’s page was accepted');

  const [{ id }] = await rowsOf(site, 'handovers');
  const dismiss = { intent: 'dismiss-accepted', handover: id };
  await family.post('/dashboard', dismiss);
  expect((await giver.get('/dashboard')).text).toContain('was accepted');
  await giver.post('/dashboard', dismiss);
  expect((await giver.get('/dashboard')).text).not.toContain('was accepted');
  await giver.get(memorial.path);
  expect(noticeFor(giver)).toBe('Bella’s page was accepted');
  expect(await rowsOf(site, 'handovers')).toMatchObject([{ accepted_memorial_id: memorial.id }]);
});

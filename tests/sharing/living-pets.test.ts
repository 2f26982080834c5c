import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { cardWords } from '~/features/sharing/link-preview/card-words';
import { makeLink, setPagePassword } from '../support/family';
import { living, wordsOfPage } from '../support/living-pets';
import { edit, noticeFor, publish, sayGoodbye, shareMemory } from '../support/memorials';
import { startSite } from '../support/start-site';
import { findWordsOfDeath } from '../support/words-of-death';

async function setUp() {
  const site = await startSite();
  const owner = await site.visitor().register();
  return { site, owner, memorial: await publish(owner, living) };
}

test('the share card has no word of death, and the goodbye gives it a new address and picture', async () => {
  const { site, owner, memorial } = await setUp();
  const wordsOn = (phase) =>
    findWordsOfDeath(`${cardWords('neither')[phase].opening} ${cardWords('neither')[phase].withoutName}`);
  expect([wordsOn('living').length, wordsOn('memorial').length]).toEqual([0, 2]);

  const link = await makeLink(owner, memorial, 'family');
  async function preview() {
    const app = site.visitor();
    const head = parse((await app.follow(app.get(link))).body).querySelector('head');
    const url = head.querySelector('meta[property="og:image"]').getAttribute('content');
    return { url, found: findWordsOfDeath(wordsOfPage(head.toString())), bytes: (await app.get(url)).bytes };
  }
  const before = await preview();
  // With no date, the phase is all that changes.
  await sayGoodbye(owner, memorial);
  const after = await preview();
  expect([before.found, after.found.length > 0]).toEqual([[], true]);
  expect([after.url === before.url, after.bytes.equals(before.bytes)]).toEqual([false, false]);
});

test('sharing and reporting have words of death only once the page is a memorial', async () => {
  const { site, owner, memorial } = await setUp();
  const story = await shareMemory(owner, memorial, 'She steals socks.');
  const at = (path) => memorial.path + path;
  const sheet = async () =>
    parse((await owner.get(at('?send=candle'))).body)
      .querySelector('[data-send-sheet]')
      .toString();
  async function pages() {
    const helper = site.visitor();
    await helper.get(await makeLink(owner, memorial, 'helper'));
    const welcome = decodeURIComponent(helper.cookies.get('pawlight.notice'));
    const responses = [
      await owner.get(at('/sharing')),
      await owner.post(at('/sharing'), { intent: 'link', kind: 'family' }),
      ...(await Promise.all(
        ['', '?sent', `?memory=${story.id}`].map((query) => helper.get(at(`/report${query}`))),
      )),
    ];
    return [await sheet(), welcome, ...responses.map(({ body }) => body)].map((html) =>
      findWordsOfDeath(wordsOfPage(html)),
    );
  }
  expect((await pages()).flat()).toEqual([]);
  expect(await sheet()).toContain('I made a page for Bella.');
  await sayGoodbye(owner, memorial);
  expect((await pages()).filter((found) => found.length === 0)).toEqual([]);
});

test('a locked page and an unopened invitation read alike before and after the goodbye, and never mourn', async () => {
  const { site, owner, memorial } = await setUp();
  await setPagePassword(owner, memorial, 'open sesame');
  const links = [await makeLink(owner, memorial, 'family'), await makeLink(owner, memorial, 'co-owner')];
  const read = () =>
    Promise.all(
      [memorial.path, ...links, '/invite/mistyped'].map(async (path) => {
        const visitor = site.visitor();
        return wordsOfPage((await visitor.follow(visitor.get(path))).body);
      }),
    );
  const before = await read();
  expect(before[0]).toContain('This page has a password');
  expect(before.flatMap(findWordsOfDeath)).toEqual([]);
  await sayGoodbye(owner, memorial);
  expect(await read()).toEqual(before);
});

test("a link to a living pet's private page does not lead to the page about memorials, nor tell of the goodbye", async () => {
  const { site, owner, memorial } = await setUp();
  const link = await makeLink(owner, memorial, 'family');
  await edit(owner, memorial, { privacy: 'private' });
  const visitor = site.visitor();
  const { body, text } = await visitor.follow(visitor.get(link));
  expect(text).toContain('This page is private');
  expect([findWordsOfDeath(wordsOfPage(body)), body.includes('Bella')]).toEqual([[], false]);

  await sayGoodbye(owner, memorial);
  expect((await visitor.get(memorial.path)).location).toBe('/private-page');
});

test('to those who are kept out, a page that was always a memorial is still called one', async () => {
  const { site, owner, memorial: livingPage } = await setUp();
  const memorial = await publish(owner, { privacy: 'unlisted' });
  await setPagePassword(owner, memorial, 'open sesame');
  const visitor = site.visitor();
  const read = async (path) => (await visitor.follow(visitor.get(path))).text;
  expect(await read(memorial.path)).toMatch(/This memorial has a password.*Open memorial/);
  expect(await read(await makeLink(owner, memorial, 'co-owner'))).toContain(
    'Help look after Bella’s memorial',
  );
  expect(await read(`${memorial.path}/edit`)).toContain('logged in to edit memorials');
  expect(await read(`${livingPage.path}/good-days`)).toContain('logged in to look after this page');

  await edit(owner, memorial, { privacy: 'private' });
  // A goodbye that is posted to a memorial does not make it one that was living.
  await sayGoodbye(owner, memorial);
  expect([(await visitor.get(memorial.path)).location, noticeFor(visitor)]).toEqual([
    '/',
    'Private Memorial',
  ]);
});

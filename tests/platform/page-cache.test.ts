import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { letIn, makeLink, setPagePassword, unlock } from '../support/family';
import { addPhoto, edit, publish, sendTribute, shareMemory } from '../support/memorials';
import { expectCacheAgrees, expectOwnPage, pastTheCache, stopTheCachesClock } from '../support/page-cache';
import { jpegPhoto } from '../support/photos';
import { spawnServer } from '../support/server-process';
import { openSite, startSite } from '../support/start-site';
import { Visitor } from '../support/visitor';

const tribute = 'She waited at the gate';

async function furnish(fields = {}) {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public', guestPosts: 'open', tribute, ...fields });
  return { site, owner, memorial, look: (path = memorial.path) => site.visitor().get(path) };
}

test('a second stranger gets the kept rendering, whatever another site added to the link', async () => {
  const { site, memorial, look } = await furnish();
  await shareMemory(site.visitor(), memorial, 'As it was written');
  stopTheCachesClock();
  await look();
  await site.db.updateTable('memories').set({ text: 'Changed behind its back' }).execute();

  for (const query of ['', '?fbclid=abc&utm_source=x', '?ttclid=E.C.P', '?not-invented-yet'])
    expect((await look(memorial.path + query)).text).toContain('As it was written');
  expect((await site.visitor().get(memorial.path, pastTheCache)).text).toContain('behind its back');
  expect((await look(`${memorial.path}?before=x`)).text).toContain('behind its back');
});

test('the kept page holds nothing of whoever came first, or of anyone with cookies', async () => {
  const { site, owner, memorial, look } = await furnish({ guestPosts: 'approve' });
  const writer = site.visitor();
  await shareMemory(writer, memorial, 'Still waiting for approval');
  expect((await writer.get(memorial.path)).text).toContain('Still waiting');
  expect((await owner.get(memorial.path)).body).toContain(`${memorial.path}/edit`);
  const first = site.visitor();
  const sent = {
    'user-agent': 'first-phone',
    referer: 'https://first.example/',
    cookie: 'theirs=first-cookie',
  };
  const { headers } = await first.get(`${memorial.path}?fbclid=first-click`, sent);

  const second = await look();
  expect(second.text).toContain(tribute);
  for (const text of [
    'first-',
    'first.example',
    first.address,
    headers.get('x-request-id'),
    'Still waiting',
    owner.email,
  ])
    expect(second.body + [...second.headers].join()).not.toContain(text);
  expect(second.headers.getSetCookie()).toEqual([]);
  await expectCacheAgrees(site, memorial.path);
});

test('what an owner, the family or someone with the password saw is never given to a stranger', async () => {
  const { site, owner, memorial, look } = await furnish({ privacy: 'unlisted' });
  await setPagePassword(owner, memorial, 'under the oak');
  const family = await letIn(owner, memorial, 'family', site.visitor());
  await unlock(family, memorial, 'under the oak');
  for (const insider of [owner, family]) expect((await insider.get(memorial.path)).text).toContain(tribute);
  expect(await look()).toMatchObject({ location: `${memorial.path}/unlock`, body: '' });
});

test('people with cookies each get their own page, and those who see the same share one', async () => {
  const { site, owner, memorial } = await furnish({ privacy: 'unlisted', guestPosts: 'approve' });
  stopTheCachesClock();
  const [ann, bob, stranger] = [site.visitor(), site.visitor(), site.visitor()];
  await shareMemory(ann, memorial, 'A secret of Ann’s', 'Ann');
  await shareMemory(bob, memorial, 'A secret of Bob’s', 'Bob');
  const link = await makeLink(owner, memorial, 'family');
  const [aunt, uncle] = [site.visitor(), site.visitor()];
  for (const relative of [aunt, uncle]) {
    await relative.get(link);
    relative.cookies.delete('pawlight.notice');
  }

  const helper = await letIn(owner, memorial, 'helper', site.visitor());

  const pages = await Promise.all(
    [ann, bob, aunt, stranger, helper].map((person) => expectOwnPage(person, memorial.path)),
  );
  expect(pages.map(({ text }) => text.match(/secret of \w+/g))).toEqual([
    ['secret of Ann'],
    ['secret of Bob'],
    null,
    null,
    ['secret of Bob', 'secret of Ann'],
  ]);
  expect(pages[2].body).not.toBe(pages[3].body);

  await site.db.updateTable('memories').set({ text: 'Changed', status: 'shown' }).execute();
  expect((await ann.get(memorial.path)).body).toBe(pages[0].body);
  expect((await uncle.get(memorial.path)).body).toBe(pages[2].body);
});

test('a writer’s kept page follows what they do to a memory that nobody else can see', async () => {
  const { site, memorial } = await furnish({ guestPosts: 'approve' });
  stopTheCachesClock();
  const writer = site.visitor();
  const { id: memory } = await shareMemory(writer, memorial, 'The first thought');
  const read = async () => (await expectOwnPage(writer, memorial.path)).text.match(/The \w+ thought/g);
  expect(await read()).toEqual(['The first thought']);
  await shareMemory(writer, memorial, 'The second thought');
  expect(await read()).toEqual(['The second thought', 'The first thought']);
  await sendTribute(writer, memorial, { intent: 'withdraw', memory });
  expect(await read()).toEqual(['The second thought']);
});

test('a kept page is closed to a pass from the request after the password changes', async () => {
  const { site, owner, memorial } = await furnish({ privacy: 'unlisted' });
  stopTheCachesClock();
  await setPagePassword(owner, memorial, 'under the oak');
  const friend = site.visitor();
  await unlock(friend, memorial, 'under the oak');
  expect((await expectOwnPage(friend, memorial.path)).text).toContain(tribute);
  await setPagePassword(owner, memorial, 'by the river');
  expect(await friend.get(memorial.path)).toMatchObject({ location: `${memorial.path}/unlock`, body: '' });
});

test('the kept landing page and guides are the fresh ones, and hold nothing of someone signed in', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  for (const path of ['/', '/helping-kids-with-pet-loss', '/resources', '/privacy', '/terms']) {
    expect((await owner.get(path)).body).toContain('/logout');
    expect((await site.visitor().get(`${path}?ttclid=first-click`)).status).toBe(200);
    const { body } = await expectOwnPage(site.visitor(), path);
    expect(body).not.toMatch(/first-click|\/logout/);
  }
});

describe('the first request after a change shows it, in every process', () => {
  const changes = {
    'an edit': ({ owner, memorial }) => edit(owner, memorial, { tribute: 'New words' }),
    'going private': ({ owner, memorial }) => edit(owner, memorial, { privacy: 'private' }),
    'a password': ({ owner, memorial }) => setPagePassword(owner, memorial, 'under the oak'),
    'a new custom URL': ({ owner, memorial }) => edit(owner, memorial, { customUrl: 'another' }),
    'a photo': async ({ owner, memorial }) => addPhoto(owner, memorial, await jpegPhoto()),
    'a memory': ({ owner, memorial }) => shareMemory(owner, memorial, 'One more'),
    'a hidden memory': ({ owner, memorial, memory }) =>
      sendTribute(owner, memorial, { intent: 'hide', memory }),
    'a writer who leaves': ({ writer }) =>
      writer.post('/account', { intent: 'delete', understood: 'on', currentPassword: writer.password }),
    'the owner’s name': ({ owner }) =>
      owner.post('/account', { intent: 'profile', name: 'Ann', contact: '' }),
    'a candle': ({ writer, memorial }) => sendTribute(writer, memorial, { intent: 'candle' }),
    deleting: ({ owner, memorial }) => owner.post(`${memorial.path}/delete`, { intent: 'delete' }),
  };

  let site;
  let other;
  beforeAll(async () => {
    site = await openSite();
    // One SQLite folder has one server.
    other = process.env.TEST_DATABASE_URL ? await spawnServer(site.settings) : undefined;
    return async () => {
      await other?.kill();
      await site.close();
    };
  });

  test.for(Object.keys(changes).map((name, index) => [name, `our-bella-${index}`]))(
    '%s',
    async ([name, customUrl]) => {
      const owner = await site.visitor().register();
      const memorial = await publish(owner, { privacy: 'unlisted', guestPosts: 'open', tribute, customUrl });
      const writer = await site.visitor().register();
      const { id: memory } = await shareMemory(writer, memorial, 'She stole my sandwich');
      const ways = (other ? [site, other] : [site]).flatMap(({ url }) =>
        [memorial.path, `/memorial/${customUrl}`].map((path) => ({
          at: { visitor: () => new Visitor(url) },
          path,
        })),
      );
      const before = await Promise.all(ways.map(({ at, path }) => at.visitor().get(path)));

      await changes[name]({ owner, memorial, writer, memory });
      for (const [index, { at, path }] of ways.entries()) {
        const after = await at.visitor().get(path, { 'if-none-match': before[index].headers.get('etag') });
        expect(before[index].status).toBe(200);
        expect(after.status).not.toBe(304);
        expect(after.body).not.toBe(before[index].body);
        await expectCacheAgrees(at, path);
      }
    },
  );
});

test('in a crowd, nobody who asks after the page went private gets it', async () => {
  const { owner, memorial, look } = await furnish();
  const closed = { yet: false };
  const crowd = Array.from({ length: 10 }, async () => {
    while (!closed.yet) await look();
    return (await look()).status;
  });
  await edit(owner, memorial, { privacy: 'private' });
  closed.yet = true;
  expect(await Promise.all(crowd)).toEqual(Array(10).fill(302));
});

test('the page is rendered again on a new day', async () => {
  const { look } = await furnish();
  const { body } = await look();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 86_400_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect((await look()).body).not.toBe(body);
});

test('a kept page has the headers of a fresh one, in the encoding that was asked for', async () => {
  const { site, memorial, look } = await furnish();
  const [kept, fresh] = [await look(), await site.visitor().get(memorial.path, pastTheCache)];
  for (const name of ['cache-control', 'content-security-policy', 'content-type', 'etag', 'referrer-policy'])
    expect(kept.headers.get(name), name).toBe(fresh.headers.get(name));
  expect(
    (await site.visitor().get(memorial.path, { 'if-none-match': kept.headers.get('etag') })).status,
  ).toBe(304);

  for (const [accepted, encoding, decode] of [
    ['gzip, deflate, br', 'br', brotliDecompressSync],
    ['gzip, br;q=0', 'gzip', gunzipSync],
    ['', undefined, (bytes) => bytes],
  ]) {
    const headers = { 'accept-encoding': accepted };
    const response = await new Promise((resolve) => get(site.url + memorial.path, { headers }, resolve));
    expect(response.headers['content-encoding']).toBe(encoding);
    expect(decode(await buffer(response)).toString()).toBe(fresh.body);
  }
});

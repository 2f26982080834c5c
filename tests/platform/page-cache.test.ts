import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { letIn, setPagePassword, unlock } from '../support/family';
import { addPhoto, edit, publish, sendTribute, shareMemory } from '../support/memorials';
import { expectCacheAgrees, pastTheCache } from '../support/page-cache';
import { jpegPhoto } from '../support/photos';
import { spawnServer } from '../support/server-process';
import { openSite, startSite } from '../support/start-site';
import { Visitor } from '../support/visitor';

const tribute = 'She waited at the gate';

/** A kept page is otherwise dropped after ten seconds, which a slow machine could reach. */
function stopTheCachesClock() {
  const stopped = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => stopped.mockRestore());
}

async function furnish(fields = {}) {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public', guestPosts: 'open', tribute, ...fields });
  return { site, owner, memorial, look: (path = memorial.path) => site.visitor().get(path) };
}

test('a second stranger gets the kept rendering, and anyone with a cookie of ours a fresh one', async () => {
  const { site, memorial, look } = await furnish();
  await shareMemory(site.visitor(), memorial, 'As it was written');
  stopTheCachesClock();
  await look();
  await site.db.updateTable('memories').set({ text: 'Changed behind its back' }).execute();

  for (const query of ['', '?fbclid=abc&utm_source=x'])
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
    other = await spawnServer(site.settings);
    return async () => {
      await other.kill();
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
      const ways = [site.url, other.url].flatMap((url) =>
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

import { expect, test } from 'vitest';
import { edit, publish, rowsOf, sendTribute, shareMemory } from '../support/memorials';
import { startSite } from '../support/start-site';

async function setUp(privacy) {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy });
  const statusOf = async (text) => (await shareMemory(site.visitor(), memorial, text)).status;
  return { site, owner, memorial, statusOf };
}

test('guest posts follow the privacy until the owner chooses', async () => {
  const { site, owner, memorial, statusOf } = await setUp('unlisted');
  expect(await statusOf('One')).toBe('approved');
  await edit(owner, memorial, { privacy: 'public' });
  expect(await statusOf('Two')).toBe('waiting');
  await edit(owner, memorial, { guestPosts: 'open' });
  expect(await statusOf('Three')).toBe('approved');

  await edit(owner, memorial, { guestPosts: 'closed' });
  const visitor = site.visitor();
  expect((await visitor.get(memorial.path)).text).not.toContain('Share memory');
  const refused = await visitor.post(memorial.path, { intent: 'memory', name: 'Sam', text: 'Too late.' });
  expect([refused.status, refused.text]).toEqual([403, expect.stringContaining('Too late.')]);
});

test('a writer can remove their own memory, even a hidden one, and no one else can', async () => {
  const { site, owner, memorial } = await setUp('unlisted');
  const [writer, other] = [site.visitor(), site.visitor()];
  const { id } = await shareMemory(writer, memorial, 'Mine.');
  await shareMemory(other, memorial, 'Theirs.');
  expect((await sendTribute(other, memorial, { intent: 'withdraw', memory: id })).status).toBe(403);

  await sendTribute(owner, memorial, { intent: 'hide', memory: id });
  expect((await writer.get(memorial.path)).text).toMatch(
    /Waiting for approval Sam .{0,25} Mine\..*Remove my memory/,
  );
  await sendTribute(writer, memorial, { intent: 'withdraw', memory: id });
  expect((await rowsOf(site, 'memories')).map(({ text }) => text)).toEqual(['Theirs.']);
});

test('on an open wall, links and much-repeated text are held, and short common words are not', async () => {
  const { statusOf } = await setUp('unlisted');
  expect(await statusOf('Cheap pills at pills.xyz')).toBe('waiting');
  const advert = 'Our firm offers the very best prices on garden furniture this season, call today.';
  const [adverts, condolences] = [[], []];
  for (let count = 0; count < 6; count++) {
    adverts.push(await statusOf(advert));
    condolences.push(await statusOf('So sorry for your loss.'));
  }
  expect(adverts.at(-1)).toBe('waiting');
  expect(condolences).not.toContain('waiting');
});

test('a form filled in by a program stores nothing', async () => {
  const { site, memorial } = await setUp('unlisted');
  const form = { intent: 'memory', name: 'Bot', text: 'Hello', homepage: 'anything' };
  expect((await sendTribute(site.visitor(), memorial, form)).status).toBe(422);
  expect(await rowsOf(site, 'memories')).toEqual([]);
});

import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { downloadCopy, importCopy } from '../keepsakes/import-steps';
import { letIn } from '../support/family';
import { dedicate, edit, publish, rowsOf, sendTribute, shareMemory } from '../support/memorials';
import { makeOperator, reinstateAll, report, takeDown } from '../support/operators';
import { watch, withMemorial } from './live/watch';

const namesSeenBy = async (person, { path }) =>
  (await person.get(`${path}/tributes?list=dedications`)).json().memories.map(({ name }) => name);

async function lightAndName(person, memorial, words = {}) {
  const key = randomUUID();
  await sendTribute(person, memorial, { intent: 'candle', key });
  return sendTribute(person, memorial, { intent: 'dedication', key, name: 'June', ...words });
}

test('the flame counts at once, and the name waits for approval like a memory', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public' });
  const [june, stranger] = [site.visitor(), site.visitor()];
  const helper = await letIn(owner, memorial, 'helper', site.visitor());
  const [seen, screened] = [await watch(stranger, memorial), await watch(helper, memorial)];
  const { id, status } = await dedicate(june, memorial, 'June', 'Run on, good boy.');

  expect(status).toBe('waiting');
  await Promise.all([seen.hears('"candles":1'), screened.hears('Run on')]);
  const before = await stranger.get(memorial.path);
  expect(before.text).toContain('1 candle');
  expect(before.body + seen.text).not.toMatch(/June|Run on/);
  expect((await june.get(memorial.path)).text).toMatch(/Waiting for approval.*June.*Run on/);
  expect((await owner.get('/dashboard/waiting')).text).toContain('Run on, good boy.');

  await sendTribute(helper, memorial, { intent: 'approve', memory: id, list: 'dedications' });
  await seen.hears('Run on');
  expect(seen.events('dedications').flat()).toMatchObject([{ id, count: 1, memory: { offering: 'candle' } }]);
  expect(seen.changes()).toEqual([]);
  expect((await stranger.get(memorial.path)).text).toMatch(/June.*Run on, good boy.* 0 Memories/);
  expect((await stranger.get(`${memorial.path}/tributes`)).json().memories).toEqual([]);
  expect((await owner.get('/dashboard')).text).toMatch(/0 memories.*June lit a candle for Bella/);
});

test('only its writer or an owner removes a name, and the candle stays counted', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const [june, theo] = [site.visitor(), site.visitor()];
  const hers = await dedicate(june, memorial, 'June');
  const his = await dedicate(theo, memorial, 'Theo', '', 'flower');
  expect((await sendTribute(theo, memorial, { intent: 'withdraw', memory: hers.id })).status).toBe(403);
  await sendTribute(june, memorial, { intent: 'withdraw', memory: hers.id });
  expect(await namesSeenBy(theo, memorial)).toEqual(['Theo']);
  await sendTribute(owner, memorial, { intent: 'delete', memory: his.id });
  expect(await rowsOf(site, 'memories')).toEqual([]);
  expect(await rowsOf(site, 'memorial_tributes')).toMatchObject([{ candles: 1, flowers: 1 }]);
});

test('a name needs a candle of this page, and each candle takes one', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const [key, elsewhere] = [randomUUID(), randomUUID()];
  const june = site.visitor();
  await sendTribute(june, memorial, { intent: 'flower', key });
  await sendTribute(june, await publish(owner), { intent: 'candle', key: elsewhere });
  const send = (form) => sendTribute(june, memorial, { intent: 'dedication', name: 'June', ...form });

  for (const wrong of ['', randomUUID(), elsewhere]) expect((await send({ key: wrong })).status).toBe(409);
  const twice = await Promise.all([send({ key, offering: 'candle' }), send({ key })]);
  expect(twice.map((reply) => reply.json().repeated).sort()).toEqual([false, true]);
  expect((await send({ key, text: 'Other words.' })).json().message).toContain('already has a name');
  expect(await rowsOf(site, 'memories')).toMatchObject([{ offering: 'flower', name: 'June', text: '' }]);
});

test('a name that is sent again after its reply was lost can still be removed by its writer', async () => {
  const { site, memorial } = await withMemorial({ privacy: 'unlisted' });
  const form = { intent: 'dedication', key: randomUUID(), name: 'June' };
  const [beforeTheTunnel, afterIt] = [site.visitor(), site.visitor()];
  await sendTribute(beforeTheTunnel, memorial, { intent: 'candle', key: form.key });
  await sendTribute(beforeTheTunnel, memorial, form);
  const { id } = (await sendTribute(afterIt, memorial, form)).json().change.memory;
  await sendTribute(afterIt, memorial, { intent: 'withdraw', memory: id });
  expect(await rowsOf(site, 'memories')).toEqual([]);
});

test('a name and a line are limited as people count, and a link waits even on an open wall', async () => {
  const { site, memorial } = await withMemorial({ privacy: 'unlisted' });
  const send = async (words) => (await lightAndName(site.visitor(), memorial, words)).json();
  expect((await send({ name: ' ' })).message).toBe('Please enter your name');
  expect((await send({ name: 'a'.repeat(81) })).errors.name).toContain('80');
  expect(await send({ text: 'a'.repeat(141) })).toMatchObject({
    errors: { text: expect.stringContaining('140') },
    typed: { text: 'a'.repeat(141) },
  });
  expect((await send({ text: '👨‍👩‍👧'.repeat(140) })).change.memory.status).toBe('approved');
  expect((await send({ text: 'See www.example.com' })).change.memory.status).toBe('waiting');
});

test('a closed wall takes flames but no names, and a wall that is switched off shows none', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const visitor = site.visitor();
  await dedicate(site.visitor(), memorial, 'Rosa');
  await edit(owner, memorial, { guestPosts: 'closed' });
  expect((await lightAndName(visitor, memorial)).status).toBe(403);
  await site.db.updateTable('memorials').set({ show_tributes: 0 }).execute();
  const page = await visitor.get(memorial.path);
  expect(page.text).toContain('2 candles');
  expect(page.body).not.toContain('Rosa');
});

test('what an owner puts on a private page’s candle stays with the owners when it is shared', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'private' });
  await dedicate(owner, memorial, 'Mom', 'I should have known.');
  await shareMemory(owner, memorial, 'On the wall.');
  // The question on sharing a private page is about the wall alone.
  await edit(owner, memorial, { privacy: 'unlisted', 'showMemories.unlisted': new Date().toISOString() });
  const page = await site.visitor().get(memorial.path);
  expect(page.text).toContain('On the wall.');
  expect(page.body).not.toContain('should have known');
  expect((await owner.get(memorial.path)).text).not.toContain('“I should have known.”');
  expect((await downloadCopy(owner, memorial, 'sharing')).copy.dedications).toEqual([]);
  expect(await namesSeenBy(owner, memorial)).toEqual(['Mom']);
});

test('a name with no line can be reported, taken down and put back', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public', guestPosts: 'open' });
  const [operator, visitor] = [await makeOperator(site), site.visitor()];
  const { id } = await dedicate(site.visitor(), memorial, 'Cruel Name');
  expect((await visitor.get(`${memorial.path}/report?memory=${id}`)).text).toContain('Cruel Name');
  const handle = await report(site, visitor, memorial, `?memory=${id}`);
  expect((await operator.get('/admin')).text).toContain('Cruel Name');

  await takeDown(operator, handle);
  expect((await owner.get(memorial.path)).body).not.toContain('Cruel Name');
  expect((await owner.get('/dashboard')).text).toContain('Cruel Name');
  expect((await lightAndName(visitor, memorial, { name: 'Cruel Name' })).status).toBe(409);
  await reinstateAll(site, operator);
  expect(await namesSeenBy(visitor, memorial)).toEqual(['Cruel Name']);
});

test('copies carry names as text, and an import gives them back with the counts', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public' });
  await shareMemory(owner, memorial, 'On the wall.');
  await dedicate(owner, memorial, '<b>June</b>', 'Run on.');
  await dedicate(site.visitor(), memorial, 'Unread', '', 'flower');

  const sharing = await downloadCopy(owner, memorial, 'sharing');
  expect(Object.values(sharing.files).join()).not.toContain('Unread');
  expect(String(sharing.files['index.html'])).toMatch(
    /Lights for Bella.*&lt;b&gt;June&lt;\/b&gt;.*Run on\./s,
  );

  const { zip, copy } = await downloadCopy(owner, memorial);
  expect(copy).toMatchObject({
    counts: { candles: 1, flowers: 1 },
    memories: [{ text: 'On the wall.' }],
    dedications: [
      { offering: 'candle', name: '<b>June</b>', text: 'Run on.', status: 'approved' },
      { offering: 'flower', name: 'Unread', text: '', status: 'waiting' },
    ],
  });
  const [imported] = await importCopy(owner, zip);
  const again = (await downloadCopy(owner, imported)).copy;
  expect([again.counts, again.dedications]).toEqual([copy.counts, copy.dedications]);
});

test('without scripts a tap lights the wick and asks for a name, and earlier names are a link away', async () => {
  const { site, memorial } = await withMemorial({ privacy: 'unlisted' });
  for (let number = 0; number < 10; number++) await dedicate(site.visitor(), memorial, `Cousin ${number}.`);
  const june = site.visitor();
  expect((await june.get(memorial.path)).body).toContain('data-flame="unlit"');

  const lit = await june.follow(june.post(memorial.path, { intent: 'candle' }));
  expect(lit.body).not.toContain('data-flame="unlit"');
  const [, key] = /name="key" value="([\w-]+)"/.exec(lit.body);
  const form = { intent: 'dedication', offering: 'candle', key, text: 'Run on.' };
  const refused = await june.post(memorial.path, form);
  expect(refused.body).toMatch(
    new RegExp(`value="${key}".*Please enter your name.*>Run on\\.</textarea>`, 's'),
  );

  const named = await june.follow(june.post(memorial.path, { ...form, name: 'June' }));
  expect(named.text).toMatch(/You.*Run on\..*June.*Cousin 1\./);
  expect(named.body).not.toContain('Cousin 0.');
  const [earlier] = /\?namesBefore=[^#]+/.exec(named.body);
  expect((await june.get(memorial.path + earlier)).text).toContain('Cousin 0.');
});

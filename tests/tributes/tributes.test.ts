import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { publish, rowsOf, sendTribute, shareMemory } from '../support/memorials';
import { startSite } from '../support/start-site';

async function withMemorial(fields = {}) {
  const site = await startSite();
  const owner = await site.visitor().register();
  return { site, owner, memorial: await publish(owner, fields) };
}

const wallOf = async (visitor, { path }, before = '') =>
  (await visitor.get(`${path}/tributes?before=${before}`)).json();

test('500 candles from different visitors at once make exactly 500', async () => {
  const { site, memorial } = await withMemorial();
  const answers = await Promise.all(
    Array.from({ length: 500 }, () =>
      sendTribute(site.visitor(), memorial, { intent: 'candle', key: randomUUID() }),
    ),
  );
  // Candles that share a commit are told the same total, so the nth answer counts at least n.
  const told = answers.map((answer) => answer.json().counts.candles).sort((one, other) => one - other);
  expect(told.filter((count, earlier) => count <= earlier || count > 500)).toEqual([]);
  expect(await rowsOf(site, 'offerings')).toHaveLength(500);
  expect(await rowsOf(site, 'memorial_tributes')).toMatchObject([{ candles: 500, flowers: 0 }]);
  expect((await site.visitor().get(memorial.path)).text).toContain('500 candles');
});

test('a candle whose key is repeated counts once', async () => {
  const { site, memorial } = await withMemorial();
  const visitor = site.visitor();
  const candle = { intent: 'candle', key: randomUUID() };
  const answers = await Promise.all([1, 2, 3].map(() => sendTribute(visitor, memorial, candle)));
  expect(answers.map((answer) => answer.json().counts.candles)).toEqual([1, 1, 1]);
  const flower = await sendTribute(visitor, memorial, { intent: 'flower', key: randomUUID() });
  expect(flower.json().counts).toEqual({ candles: 1, flowers: 1 });
});

test('Share memory sent twice at once, and once more later, makes one memory', async () => {
  const { site, owner, memorial } = await withMemorial();
  for (const writer of [site.visitor(), owner]) {
    const send = () => shareMemory(writer, memorial, 'A good friend.');
    const sent = [...(await Promise.all([send(), send()])), await send()];
    expect(new Set(sent.map(({ id }) => id)).size).toBe(1);
  }
  expect(await rowsOf(site, 'memories')).toHaveLength(2);
});

test('a waiting memory is seen only by its writer and the owner, until it is approved', async () => {
  const { site, owner, memorial } = await withMemorial();
  const [writer, otherWriter, stranger] = [site.visitor(), site.visitor(), await site.visitor().register()];
  const memory = await shareMemory(writer, memorial, 'Chased every leaf.');
  await shareMemory(otherWriter, memorial, 'Something else.');
  expect(memory.status).toBe('waiting');

  async function seenBy(person) {
    const paths = ['', '.data', '/tributes'].map((rest) => memorial.path + rest);
    const answers = await Promise.all(paths.map((path) => person.get(path)));
    return answers.filter(({ body }) => body.includes('every leaf')).length;
  }
  const audience = () => Promise.all([writer, owner, otherWriter, stranger, site.visitor()].map(seenBy));

  expect(await audience()).toEqual([3, 3, 0, 0, 0]);
  expect((await sendTribute(writer, memorial, { intent: 'approve', memory: memory.id })).status).toBe(403);
  for (const [intent, seen] of [
    ['approve', [3, 3, 3, 3, 3]],
    ['hide', [3, 3, 0, 0, 0]],
    ['delete', [0, 0, 0, 0, 0]],
  ]) {
    await sendTribute(owner, memorial, { intent, memory: memory.id });
    expect(await audience()).toEqual(seen);
    if (intent === 'hide')
      expect((await wallOf(writer, memorial)).memories).toMatchObject([{ status: 'waiting', mine: true }]);
  }
});

test('the wall is paged newest first, and keeps its place as memories arrive', async () => {
  const { site, memorial } = await withMemorial({ privacy: 'unlisted' });
  const visitor = site.visitor();
  const sent = [];
  for (let number = 0; number < 12; number++)
    sent.push(await shareMemory(visitor, memorial, `Memory ${number}`));
  sent.sort((a, b) => (a.createdAt + a.id < b.createdAt + b.id ? 1 : -1));

  const first = await wallOf(site.visitor(), memorial);
  await shareMemory(visitor, memorial, 'A late one');
  const second = await wallOf(site.visitor(), memorial, first.older);
  expect([...first.memories, ...second.memories]).toEqual(sent.map(({ mine, ...memory }) => memory));
  expect([first.count, first.memories.length, second.older]).toEqual([12, 10, null]);
});

test('a flood of memories is slowed for its sender alone, who gets the words back', async () => {
  const { site, memorial } = await withMemorial();
  const eager = site.visitor();
  for (let number = 0; number < 60; number++) await shareMemory(eager, memorial, `Memory ${number}`);
  const slowed = await sendTribute(eager, memorial, { intent: 'memory', name: 'Sam', text: 'One more.' });
  expect(slowed.status).toBe(429);
  expect(slowed.json().typed.text).toBe('One more.');
  await shareMemory(site.visitor(), memorial, 'From someone else.');
});

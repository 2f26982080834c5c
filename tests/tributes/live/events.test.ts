import { expect, onTestFinished, test, vi } from 'vitest';
import { publish, sendTribute, shareMemory } from '../../support/memorials';
import { eventually, invitationLink, watch, withMemorial } from './watch';

test('a stream starts with the page as it is, and is neither compressed nor buffered', async () => {
  const { site, owner, memorial } = await withMemorial();
  await shareMemory(owner, memorial, 'Two lines.\n\nevent: counts');
  await sendTribute(owner, memorial, { intent: 'flower' });
  const stream = await watch(site.visitor(), memorial);
  expect(stream.events('snapshot')).toMatchObject([
    { counts: { candles: 0, flowers: 1 }, wall: { memories: [{ text: 'Two lines.\n\nevent: counts' }] } },
  ]);
  const { headers } = stream.response;
  expect(headers).toMatchObject({
    'x-accel-buffering': 'no',
    'cache-control': 'private, no-store, no-transform',
  });
  expect(headers).not.toHaveProperty('content-encoding');
  expect(headers).not.toHaveProperty('set-cookie');
});

test('many candles arrive as fewer events, and only on their own memorial', async () => {
  const { site, owner, memorial } = await withMemorial();
  const other = await publish(owner);
  const [here, there] = [await watch(site.visitor(), memorial), await watch(site.visitor(), other)];
  await Promise.all(Array.from({ length: 60 }, () => sendTribute(owner, memorial, { intent: 'candle' })));
  await here.hears('"candles":60');
  expect(here.events('counts').length).toBeLessThan(60);
  await sendTribute(owner, other, { intent: 'flower' });
  await there.hears('"flowers":1');
  expect(there.events('counts')).toEqual([{ candles: 0, flowers: 1 }]);
});

test('each viewer hears of a memory only as their own wall shows it', async () => {
  const { site, owner, memorial } = await withMemorial();
  const [writer, helper] = [site.visitor(), site.visitor()];
  const link = await invitationLink(owner, memorial, 'helper');
  await helper.get(link);
  await helper.post(link);
  await shareMemory(writer, memorial, 'An earlier one.');
  const people = { owner, helper, writer, visitor: site.visitor(), user: await site.visitor().register() };
  const streams: Record<string, Awaited<ReturnType<typeof watch>>> = {};
  for (const [name, person] of Object.entries(people)) streams[name] = await watch(person, memorial);

  // Deliveries keep their order, so whoever has heard a later memory has heard everything.
  async function heard(id) {
    const marker = await shareMemory(owner, memorial, `Marker ${Math.random()}`);
    const statuses = {};
    for (const [name, stream] of Object.entries(streams)) {
      await stream.hears(marker.id);
      const change = stream.changes().findLast((change) => change.id === id);
      if (change) statuses[name] = (change.memory?.status ?? 'gone') + (change.memory?.mine ? ' mine' : '');
      stream.text = '';
    }
    return statuses;
  }
  const all = (status) => Object.fromEntries(Object.keys(people).map((name) => [name, status]));

  const { id } = await shareMemory(writer, memorial, 'Chased every leaf.');
  const after = (person, intent) =>
    sendTribute(person, memorial, { intent, memory: id }).then(() => heard(id));
  expect(await heard(id)).toEqual({ owner: 'waiting', helper: 'waiting', writer: 'waiting mine' });
  expect(await after(helper, 'hide')).toEqual({ owner: 'hidden', helper: 'gone' });
  expect(await after(owner, 'approve')).toEqual({ ...all('approved'), writer: 'approved mine' });
  expect(await after(owner, 'hide')).toEqual({ ...all('gone'), owner: 'hidden', writer: 'waiting mine' });
  expect(await after(owner, 'delete')).toEqual({ owner: 'gone', writer: 'gone' });

  const second = await shareMemory(writer, memorial, 'Slept on my feet.');
  await sendTribute(owner, memorial, { intent: 'approve', memory: second.id });
  await heard(second.id);
  await sendTribute(writer, memorial, { intent: 'withdraw', memory: second.id });
  expect(await heard(second.id)).toEqual(all('gone'));
});

test('the heartbeat reaches an open stream, and ends one whose session has run out', async () => {
  const { site, owner, memorial } = await withMemorial();
  vi.useFakeTimers({ toFake: ['setInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const [visitors, owners] = [await watch(site.visitor(), memorial), await watch(owner, memorial)];
  await site.db.updateTable('sessions').set({ expires_at: '2001-01-01T00:00:00.000Z' }).execute();
  vi.advanceTimersByTime(20_000);
  vi.useRealTimers();
  await visitors.hears('event: heartbeat');
  await owners.ends();
  expect(owners.events('heartbeat')).toEqual([]);
});

test('an address may hold 1,000 streams, and gets a place back when one closes', async () => {
  const { site, memorial } = await withMemorial();
  const school = site.visitor();
  const streams = await Promise.all(Array.from({ length: 1000 }, () => watch(school, memorial)));
  expect(streams.filter((stream) => stream.events('snapshot').length === 1)).toHaveLength(1000);
  const { response } = await watch(school, memorial);
  expect([response.statusCode, response.headers['retry-after']]).toEqual([429, '30']);
  expect((await watch(site.visitor(), memorial)).response.statusCode).toBe(200);
  streams[0].response.destroy();
  await eventually(async () => expect((await watch(school, memorial)).response.statusCode).toBe(200));
}, 60_000);

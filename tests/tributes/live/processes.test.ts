import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { edit, publish, sendTribute, shareMemory } from '../../support/memorials';
import { spawnServer } from '../../support/server-process';
import { freshSettings } from '../../support/site';
import { Visitor } from '../../support/visitor';
import { watch, withMemorial } from './watch';

const onPostgres = test.runIf(process.env.TEST_DATABASE_URL);

async function startProcesses(count) {
  const { settings, discard } = await freshSettings({ SECRET: 'one secret that every process shares' });
  onTestFinished(discard);
  const servers = await Promise.all(Array.from({ length: count }, () => spawnServer(settings)));
  for (const server of servers) onTestFinished(async () => void (await server.kill()));
  const owner = await new Visitor(servers[0].url).register();
  return { servers, owner, memorial: await publish(owner) };
}

test('a graceful stop ends open streams cleanly, without waiting to cut them off', async () => {
  const { servers, memorial } = await startProcesses(1);
  const stream = await watch(new Visitor(servers[0].url), memorial);
  expect(await servers[0].kill('SIGTERM')).toBe(0);
  await stream.ends();
  expect(stream.response.complete).toBe(true);
});

onPostgres('candles, memories and a loss of access cross from one process to another', async () => {
  const { servers, owner, memorial } = await startProcesses(2);
  const stream = await watch(new Visitor(servers[1].url), memorial);
  await sendTribute(owner, memorial, { intent: 'candle' });
  await stream.hears('"candles":1');
  // Longer than the 8,000 bytes that a notification can hold.
  const text = '🐕‍🦺'.repeat(1000);
  await shareMemory(owner, memorial, text);
  await stream.hears(text);
  await edit(owner, memorial, { privacy: 'private' });
  await stream.ends();
  expect(stream.events('heartbeat')).toEqual([]);
});

onPostgres('a listener whose connection is killed comes back, and its viewers catch up', async () => {
  const { site, owner, memorial } = await withMemorial();
  for (const round of [1, 2]) {
    const before = await watch(site.visitor(), memorial);
    const { rows } = await sql`select pg_terminate_backend(pid) from pg_stat_activity
      where application_name = 'pawlight-listener' and datname = current_database()`.execute(site.db);
    expect(rows).toHaveLength(1);
    await sendTribute(owner, memorial, { intent: 'flower' });
    await before.ends();

    const after = await watch(site.visitor(), memorial);
    expect(after.events('snapshot')[0].counts.flowers).toBe(round);
    await sendTribute(owner, memorial, { intent: 'candle' });
    await after.hears(`"candles":${round}`);
  }
});

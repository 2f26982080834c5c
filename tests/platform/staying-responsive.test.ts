import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { minute } from '~/lib/dates/time';
import { migrate } from '~/platform/database/migrate.server';
import { migrations } from '../../migrations';
import { daysAgo } from '../dashboard/steps';
import { controlClock } from '../support/clock';
import { publish, rowsOf, sendTribute } from '../support/memorials';
import { startSite } from '../support/start-site';
import { freshDatabase } from './fresh-database';

test('requests are answered while 10,000 quick jobs are worked off at start-up', async () => {
  const { settings, connect } = await freshDatabase();
  const db = connect();
  await migrate(db, migrations);
  const job = { kind: 'remove-files', payload: '[]', run_at: daysAgo(1), created_at: daysAgo(1) };
  for (let batch = 0; batch < 10; batch++) {
    const rows = Array.from({ length: 1000 }, () => ({ ...job, id: randomUUID() }));
    await db.insertInto('jobs').values(rows).execute();
  }
  const backlog = db
    .selectFrom('jobs')
    .select((eb) => eb.fn.countAll().as('left'))
    .where('kind', '=', job.kind);
  const left = async () => (await backlog.executeTakeFirst()).left;

  const site = await startSite(settings);
  await expect.poll(left, { timeout: 60_000 }).toBeLessThan(10_000);
  const owner = await site.visitor().register();
  expect((await owner.get((await publish(owner)).path)).status).toBe(200);
  expect(await left()).toBeGreaterThan(0);
});

const onSqlite = test.skipIf(process.env.TEST_DATABASE_URL);

async function siteWithRival() {
  const site = await startSite({ LOG_LEVEL: 'silent' });
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'unlisted' });
  await site.worker.drain();
  const rival = new Sqlite(join(site.settings.DATA_DIR, 'pawlight.db'));
  onTestFinished(() => void rival.close());
  return { site, owner, memorial, rival };
}

onSqlite(
  "pages are read while candles wait for SQLite's write lock, and then the candles are lit",
  async () => {
    const { site, owner, memorial, rival } = await siteWithRival();
    // The owner's session is due for its daily renewal, which is a write.
    await site.db
      .updateTable('sessions')
      .set({ expires_at: daysAgo(-300) })
      .execute();
    rival.exec('begin immediate');
    let answered = 0;
    const candles = [1, 2, 3].map(() =>
      sendTribute(site.visitor(), memorial, { intent: 'candle' }).finally(() => answered++),
    );
    await sleep(200);

    for (const reader of [site.visitor(), owner])
      expect((await reader.get(memorial.path)).text).toContain('Bella');
    expect(answered).toBe(0);
    rival.exec('commit');
    expect((await Promise.all(candles)).map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(await rowsOf(site, 'memorial_tributes')).toMatchObject([{ candles: 3 }]);
  },
);

onSqlite('a write that never gets the lock is asked to try again, and the next one works', async () => {
  const clock = controlClock();
  const { site, memorial, rival } = await siteWithRival();
  rival.exec('begin immediate');
  const hurry = setInterval(() => clock.pass(minute / 12), 100);
  const refused = await sendTribute(site.visitor(), memorial, { intent: 'candle' });
  clearInterval(hurry);
  expect(refused.status).toBe(503);

  rival.exec('commit');
  expect((await sendTribute(site.visitor(), memorial, { intent: 'candle' })).status).toBe(200);
  expect(await rowsOf(site, 'memorial_tributes')).toMatchObject([{ candles: 1 }]);
});

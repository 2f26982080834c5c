import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publish } from '../support/memorials';
import { runCommand } from '../support/run-command';
import { startSite } from '../support/start-site';
import { freshDatabase } from './fresh-database';

const scrape = async (site) => (await fetch(site.metricsUrl)).text();

test('metrics are off unless asked for, and never on the public port', async () => {
  expect((await startSite()).metricsUrl).toBeUndefined();
  const site = await startSite({ METRICS_PORT: '0' });
  expect(new URL(site.metricsUrl).hostname).toBe('127.0.0.1');
  expect((await site.visitor().get('/metrics')).status).toBe(404);
});

test('metrics count requests by pattern, failed jobs and the last good backup', async () => {
  const site = await startSite({ METRICS_PORT: '0' });
  const memorial = await publish(await site.visitor().register(), { privacy: 'public' });
  for (let times = 0; times < 3; times += 1) await site.visitor().get(memorial.path);
  const [then, later] = ['2026-01-01T00:00:00.000Z', '2026-02-01T00:00:00.000Z'];
  const job = { id: 'j', kind: 'send-mail', payload: '{}', run_at: then, created_at: then, failed_at: then };
  await site.db.insertInto('jobs').values(job).execute();
  const backup = { kind: 'command', started_at: then, alive_until: then };
  await site.db
    .insertInto('backups')
    .values([
      { ...backup, id: 'good', finished_at: then, error: null },
      { ...backup, id: 'bad', finished_at: later, error: 'No room' },
    ])
    .execute();

  const text = await scrape(site);
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'pawlight_request_duration_seconds_count{method="GET",route="/memorial/:id",status="200"} 3',
      'pawlight_jobs{kind="send-mail",state="failed"} 1',
      `pawlight_last_good_backup_timestamp_seconds ${Date.parse(then) / 1000}`,
      'pawlight_up{part="database"} 1',
      'pawlight_up{part="store"} 1',
      'pawlight_open_streams 0',
    ]),
  );
  expect(text).toContain('process_resident_memory_bytes');
  expect(text).not.toContain(memorial.id);
});

test('a metrics port that is taken is named', async () => {
  const site = await startSite();
  const { code, stderr } = await runCommand(['serve'], {
    ...(await freshDatabase()).settings,
    METRICS_PORT: new URL(site.url).port,
  });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/METRICS_PORT \d+ is already in use/)]);
});

test('health and the metrics say which part has stopped answering', async () => {
  const site = await startSite({ METRICS_PORT: '0', S3_BUCKET: '', S3_ENDPOINT: '' });
  const health = () => site.visitor().get('/healthz');
  expect(await health()).toMatchObject({ status: 200, body: 'ok' });

  rmSync(join(site.settings.DATA_DIR, 'files'), { recursive: true });
  expect(await health()).toMatchObject({ status: 503, body: 'The file store is not answering.' });

  await site.worker.stop();
  await site.db.destroy();
  expect((await health()).body).toContain('The database is not answering.');
  expect(await scrape(site)).toContain('pawlight_up{part="database"} 0');
});

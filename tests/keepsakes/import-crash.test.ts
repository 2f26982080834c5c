import { expect, onTestFinished, test, vi } from 'vitest';
import { freshDatabase } from '../platform/fresh-database';
import { addPhoto, filesOnDisk, publish, rowsOf } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { spawnServer } from '../support/server-process';
import { startSite } from '../support/start-site';
import { Visitor } from '../support/visitor';
import { downloadCopy, sendCopy, zipOf } from './import-steps';

test('an import that is killed halfway shows nothing, and its files are gone a day later', async () => {
  const maker = await (await startSite()).visitor().register();
  const memorial = await publish(maker);
  await addPhoto(maker, memorial, await jpegPhoto());
  const { copy, files } = await downloadCopy(maker, memorial);
  copy.album = Array(2000).fill(copy.album[0]);
  const zip = await zipOf({ ...files, 'memorial.json': JSON.stringify(copy) });

  const { settings, connect } = await freshDatabase();
  const server = await spawnServer(settings);
  onTestFinished(() => server.kill());
  const db = connect();
  const sending = sendCopy(await new Visitor(server.url).register(), zip).catch(() => 'cut off');
  await vi.waitFor(async () => {
    const removals = (await rowsOf({ db }, 'jobs')).filter(({ kind }) => kind === 'remove-files');
    expect(removals.length).toBeGreaterThan(3);
  }, 30_000);
  await server.kill();
  expect(await sending).toBe('cut off');

  const site = await startSite(settings);
  expect(await rowsOf(site, 'memorials')).toEqual([]);
  expect((await filesOnDisk(site)).length).toBeGreaterThan(6);

  await site.db.updateTable('jobs').set({ run_at: '2000-01-01T00:00:00.000Z' }).execute();
  await site.worker.drain();
  expect(await filesOnDisk(site)).toEqual([]);
}, 90_000);

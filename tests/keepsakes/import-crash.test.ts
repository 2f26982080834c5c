import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { day, timestamp } from '~/lib/dates/time';
import { runJob } from '../dashboard/steps';
import { makeJobsDue } from '../support/make-jobs-due';
import { addPhoto, filesOnDisk, publish, rowsOf, shareMemory } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';
import { downloadCopy, importCopy, sendCopy, zipOf } from './import-steps';
import { spawnSite } from './spawn-site';

const memories = 10_000;
const withManyMemories = (copy) => (copy.memories = Array(memories).fill(copy.memories[0]));
const hasWords = async (site) => (await rowsOf(site, 'memories')).length > 0;

/** Kills the server during an import, and starts the site again. */
async function killImport(enlarge, isHalfway) {
  const maker = await (await startSite()).visitor().register();
  const memorial = await publish(maker);
  await addPhoto(maker, memorial, await jpegPhoto());
  await shareMemory(maker, memorial, 'A good friend.');
  const { copy, files } = await downloadCopy(maker, memorial);
  enlarge(copy);
  const zip = await zipOf({ ...files, 'memorial.json': JSON.stringify(copy) });

  const killed = await spawnSite();
  const [owner, key] = [await killed.visitor().register(), randomUUID()];
  const sending = sendCopy(owner, zip, key).catch(() => 'cut off');
  await vi.waitUntil(() => isHalfway(killed), { timeout: 60_000, interval: 5 });
  await killed.kill();
  expect(await sending).toBe('cut off');

  const site = await startSite(killed.settings);
  owner.origin = site.url;
  return { site, owner, zip, key };
}

async function expectFilesToGo(site) {
  await makeJobsDue(site.db, 'remove-files');
  await site.worker.drain();
  expect(await filesOnDisk(site)).toHaveLength((await rowsOf(site, 'files')).length);
}

test('an import that is killed among its files shows nothing, and they are gone a day later', async () => {
  const { site } = await killImport(
    (copy) => (copy.album = Array(2000).fill(copy.album[0])),
    async (killed) => (await rowsOf(killed, 'jobs')).filter(({ kind }) => kind === 'remove-files').length > 3,
  );
  expect(await rowsOf(site, 'memorials')).toEqual([]);
  expect((await filesOnDisk(site)).length).toBeGreaterThanOrEqual(6);
  await expectFilesToGo(site);
  expect(await filesOnDisk(site)).toEqual([]);
});

test('one that is killed among its words shows nothing, and sending it again makes it whole', async () => {
  const { site, owner, zip, key } = await killImport(withManyMemories, hasWords);
  const [{ id }] = await rowsOf(site, 'memorials');
  expect((await owner.get('/dashboard')).body).not.toContain(id);
  for (const viewer of [owner, site.visitor()])
    for (const path of [`/memorial/${id}`, `/memorial/${id}/copy`])
      expect((await viewer.get(path)).body).not.toMatch(/Bella|good friend/);

  const [imported] = await importCopy(owner, zip, key);
  const { copy } = await downloadCopy(owner, imported);
  expect([imported.id, copy.memories.length, copy.album.length]).toEqual([id, memories, 1]);
  expect(await rowsOf(site, 'users')).toHaveLength(1);
  await expectFilesToGo(site);
});

test('if it is never sent again, its words are erased a day later, and their holder in a month', async () => {
  const { site } = await killImport(withManyMemories, hasWords);
  const [{ deleted_at }] = await rowsOf(site, 'memorials');
  const aDayEarlier = new Date(Date.parse(deleted_at) - day).toISOString();
  await site.db.updateTable('memorials').set({ deleted_at: aDayEarlier }).execute();
  await runJob(site, 'erase-deleted');
  for (const table of ['memorials', 'memories', 'lives'])
    expect(await rowsOf(site, table), table).toEqual([]);

  await site.db
    .updateTable('users')
    .set({ created_at: timestamp(-31 * day) })
    .execute();
  await runJob(site, 'clear-empty-guests');
  expect(await rowsOf(site, 'users')).toMatchObject([{ is_guest: 0 }]);
  await expectFilesToGo(site);
});

import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { daysAgo, runJob } from '../../dashboard/steps';
import { addPhoto, publish, rowsOf } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { startSite } from '../../support/start-site';
import { emptyPlace, everything, folderState, refusal, siteWithPhoto, succeed, tempFolder } from './steps';

async function scheduledSite() {
  const folder = tempFolder();
  const made = await siteWithPhoto({ LOG_LEVEL: 'silent' });
  const { site } = made;
  // Set only now, so that the job cannot run while the site is being filled.
  Object.assign(site.platform.config, { BACKUP_DIR: folder, BACKUP_KEEP: 2 });
  const backups = () =>
    readdirSync(folder)
      .filter((name) => name !== 'files')
      .sort();
  async function nextDay() {
    await site.worker.drain();
    await site.db
      .updateTable('backups')
      .set({ started_at: daysAgo(2) })
      .execute();
    await runJob(site, 'back-up');
    return backups();
  }
  return { ...made, folder, backups, nextDay, shared: (key) => join(folder, 'files', key.slice(0, 2), key) };
}

test('unchanged media are not copied again, old backups go with the media that only they hold, and the rest restore', async () => {
  const { site, owner, folder, key, backups, nextDay, shared } = await scheduledSite();
  const [first] = await nextDay();
  await runJob(site, 'back-up');
  expect(backups()).toEqual([first]);
  expect(await rowsOf(site, 'backups')).toMatchObject([{ kind: 'scheduled', error: null }]);

  const { ino, mtimeMs } = statSync(shared(key));
  const other = await site.visitor().register();
  await addPhoto(other, await publish(other), await jpegPhoto({ width: 300 }));
  await nextDay();
  expect(statSync(shared(key))).toMatchObject({ ino, mtimeMs });

  await owner.post('/account', { intent: 'delete', understood: 'on', currentPassword: owner.password });
  const [second] = await nextDay();
  expect(backups()).toHaveLength(2);
  expect(second).not.toBe(first);
  expect(Object.keys(folderState(folder))).toContain(shared(key));
  const newest = join(folder, (await nextDay())[1]);
  const { hashes } = await everything(site.settings);
  expect(Object.values(folderState(join(folder, 'files'))).sort()).toEqual(Object.values(hashes).sort());

  const place = await emptyPlace();
  expect(await refusal(['restore', folder], place)).toContain(`The newest good one in it is ${newest}`);
  await succeed(['restore', newest], place);
  expect((await everything(place)).hashes).toEqual(hashes);
});

test('shared media that have decayed are refused by a restore, and copied again by the next backup', async () => {
  const { folder, key, nextDay, shared } = await scheduledSite();
  const path = join(folder, (await nextDay())[0]);
  writeFileSync(shared(key), 'decayed');
  const place = await emptyPlace();
  expect(await refusal(['restore', path], place)).toMatch(new RegExp(`${key} in .* is altered`));
  await nextDay();
  await succeed(['restore', path], place);
});

test('nothing is pruned after an incomplete or a failed backup', async () => {
  const { site, key, nextDay, shared } = await scheduledSite();
  await nextDay();
  const good = await nextDay();
  rmSync(shared(key));
  await site.platform.files.remove(key);
  await nextDay();
  const incomplete = expect.stringContaining('-incomplete');
  expect(await nextDay()).toEqual([...good, incomplete, incomplete]);

  vi.spyOn(site.platform.files, 'read').mockRejectedValue(new Error('The store is away'));
  expect(await nextDay()).toEqual([...good, incomplete, incomplete]);
  const errors = (await rowsOf(site, 'backups')).map(({ error }) => error).filter(Boolean);
  expect(errors).toHaveLength(3);
  expect(errors).toContain('The store is away');
});

test('requests are answered during a backup, and a stop does not wait for it', async () => {
  const { site, memorial, backups } = await scheduledSite();
  const read = vi.spyOn(site.platform.files, 'read').mockResolvedValue(new Readable({ read() {} }));
  await site.db
    .updateTable('jobs')
    .set({ run_at: daysAgo(1) })
    .where('id', '=', 'back-up')
    .execute();
  await expect.poll(() => read.mock.calls.length, { timeout: 60_000 }).toBe(1);
  expect((await site.visitor().get(memorial.path)).status).toBe(200);

  await site.worker.stop();
  expect(backups()).toEqual([]);
  expect(await rowsOf(site, 'backups')).toMatchObject([{ error: 'It was stopped before it was done.' }]);
});

test('an earlier backup is pruned after a restore, and never by a site that lost its data', async () => {
  const { site, folder, key, nextDay, shared } = await scheduledSite();
  const [earlier] = await nextDay();
  const emptied = await startSite({ LOG_LEVEL: 'silent' });
  await emptied.visitor().register();
  await site.worker.stop();
  Object.assign(emptied.platform.config, { BACKUP_DIR: folder, BACKUP_KEEP: 1 });
  await runJob(emptied, 'back-up');
  expect(await rowsOf(emptied, 'backups')).toMatchObject([{ error: null }]);
  expect([join(folder, earlier), shared(key)].map(existsSync)).toEqual([true, true]);

  const place = await emptyPlace();
  await succeed(['restore', join(folder, earlier)], place);
  const restored = await startSite({ ...place, LOG_LEVEL: 'silent', BACKUP_DIR: folder, BACKUP_KEEP: '1' });
  await runJob(restored, 'back-up');
  expect([join(folder, earlier), shared(key)].map(existsSync)).toEqual([false, true]);
});

test('a site with no accounts makes no backup', async () => {
  const folder = tempFolder();
  const site = await startSite({ BACKUP_DIR: folder });
  await runJob(site, 'back-up');
  expect(readdirSync(folder)).toEqual([]);
  await site.visitor().continueAsGuest();
  await runJob(site, 'back-up');
  expect(readdirSync(folder).filter((name) => name.endsWith('.tar'))).toHaveLength(1);
});

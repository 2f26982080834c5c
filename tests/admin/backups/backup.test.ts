import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUpToFile } from '~/features/admin/backups/back-up-to-file.server';
import { silentProgress } from '~/features/admin/backups/progress';
import { readBatches, withSnapshot } from '~/platform/database/snapshot.server';
import { daysAgo } from '../../dashboard/steps';
import { publish, rowsOf } from '../../support/memorials';
import { emptyPlace, everything, refusal, siteWithPhoto, succeed, tempFolder } from './steps';

const leave = (owner) =>
  owner.post('/account', { intent: 'delete', understood: 'on', currentPassword: owner.password });

async function runRemovals(site) {
  await site.worker.drain();
  await site.db
    .updateTable('jobs')
    .set({ run_at: daysAgo(1) })
    .where('kind', '=', 'remove-files')
    .execute();
  await site.worker.drain();
  return Object.keys((await everything(site.settings)).hashes);
}

test('a snapshot lets the site write, and does not see what it writes', async () => {
  const { site, owner } = await siteWithPhoto();
  await withSnapshot(site.platform.config, site.platform.log, async (snapshot) => {
    await rowsOf({ db: snapshot }, 'users');
    await publish(owner);
    const seen = [];
    for await (const rows of readBatches(snapshot, 'memorials')) seen.push(...rows);
    expect(seen).toHaveLength(1);
  });
  expect(await rowsOf(site, 'memorials')).toHaveLength(2);
});

test('files that are deleted during a backup stay until it has copied them', async () => {
  const { site, owner, key } = await siteWithPhoto();
  const { files } = site.platform;
  let deleting;
  const slowStore = {
    async read(name) {
      deleting ??= leave(owner).then(() => runRemovals(site));
      expect(await deleting).toContain(key);
      return files.read(name);
    },
  };
  const path = join(tempFolder(), 'site.tar');
  const written = await backUpToFile(
    { ...site.platform, files: slowStore },
    path,
    silentProgress(new AbortController().signal),
  );
  expect(written.files).toBeGreaterThan(0);
  expect(written.faults).toEqual([]);
  expect(await runRemovals(site)).toEqual([]);
});

test('a backup whose process died stops holding files back, and is recorded as failed', async () => {
  const { site, owner, key } = await siteWithPhoto();
  const dead = { id: 'dead', kind: 'command', started_at: daysAgo(1), alive_until: daysAgo(-1) };
  await site.db.insertInto('backups').values(dead).execute();
  await leave(owner);
  expect(await runRemovals(site)).toContain(key);
  await site.db
    .updateTable('backups')
    .set({ alive_until: daysAgo(0.1) })
    .execute();
  expect(await runRemovals(site)).toEqual([]);

  await succeed(['backup', join(tempFolder(), 'site.tar')], site.settings);
  expect((await rowsOf(site, 'backups')).find(({ id }) => id === 'dead').error).toContain('ended before');
});

test('missing and altered files are named, the backup is not counted as good, and the rest can be restored', async () => {
  const { site, memorial, key } = await siteWithPhoto();
  const other = (await rowsOf(site, 'files')).find((row) => row.key !== key).key;
  await site.platform.files.remove(other);
  await site.platform.files.put(key, Buffer.from('what is left of it'));
  const path = join(tempFolder(), 'site.tar');

  const said = await refusal(['backup', path], site.settings);
  expect(said).toContain(
    `altered: ${key}, the original of "beach.jpg" on the memorial "Bella" (${memorial.path})`,
  );
  expect(said).toContain(`missing: ${other}`);
  const [{ error }] = await rowsOf(site, 'backups');
  expect(error).toContain('missing or damaged (2 of');

  const place = await emptyPlace();
  expect(await succeed(['restore', path], place)).toContain(`missing: ${other}`);
  expect((await everything(place)).hashes).toEqual((await everything(site.settings)).hashes);
});

test('a backup that cannot be made says why, leaves nothing behind, and is recorded', async () => {
  const { site } = await siteWithPhoto();
  const folder = tempFolder();
  const taken = join(folder, 'taken.tar');
  writeFileSync(taken, 'mine');
  const full = { ...site.settings, DISK_RESERVE_MB: '1000000000' };

  expect(await refusal(['backup', taken], site.settings)).toContain('already exists');
  expect(await refusal(['backup', folder], site.settings)).toContain('is a folder');
  expect(await refusal(['backup', join(folder, 'no', 'a.tar')], site.settings)).toContain(
    'There is no folder',
  );
  expect(await refusal(['backup', join(folder, 'a.tar')], full)).toContain('is too full');
  expect(readdirSync(folder)).toEqual(['taken.tar']);
  expect(readFileSync(taken, 'utf8')).toBe('mine');
  expect((await rowsOf(site, 'backups')).map(({ error }) => Boolean(error))).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test('settings that name no site give no backup, and make no site', async () => {
  const folder = tempFolder();
  const place = await emptyPlace({ DATA_DIR: join(folder, 'mistyped') });
  expect(await refusal(['backup', join(folder, 'a.tar')], place)).toContain('There is no site in');
  expect(existsSync(place.DATA_DIR)).toBe(false);
});

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { ArchiveWriter } from '~/features/admin/backups/archive/archive-writer.server';
import { silentProgress } from '~/features/admin/backups/progress';
import { reconcilePendingWork } from '~/features/admin/backups/restore/reconcile-pending-work.server';
import { restoreBackup } from '~/features/admin/backups/restore/restore-backup.server';
import { readConfig, StartupError } from '~/platform/config.server';
import { createLog } from '~/platform/log.server';
import { sendMail } from '~/platform/mail/send-mail.server';
import { openStore } from '~/platform/storage/open-store.server';
import { migrations } from '../../../migrations';
import { daysAgo } from '../../dashboard/steps';
import { rowsOf } from '../../support/memorials';
import { spawnServer } from '../../support/server-process';
import {
  backUp,
  emptyPlace,
  everything,
  folderState,
  refusal,
  siteWithPhoto,
  succeed,
  tempFolder,
  withData,
} from './steps';

function restoreHere(path, settings, changes = {}, progress = silentProgress(new AbortController().signal)) {
  const config = readConfig(settings);
  const target = {
    config,
    log: createLog(config),
    migrations,
    force: true,
    openStore: () => openStore(config),
  };
  return restoreBackup(path, { ...target, ...changes }, progress);
}

/** A backup of one site, and a stopped site that holds other data. */
async function twoSites() {
  const [first, second] = [await siteWithPhoto(), await siteWithPhoto()];
  await first.site.worker.stop();
  const place = await emptyPlace();
  await restoreHere(await backUp(second.site.settings), place);
  return { path: await backUp(first.site.settings), place, source: first.site.settings };
}

test('a backup with any changed byte, or cut anywhere, is refused and changes nothing', async () => {
  const { path, place } = await twoSites();
  const good = readFileSync(path);
  const before = await everything(place);
  const onDisk = folderState(place.DATA_DIR);
  const damaged = join(tempFolder(), 'damaged.tar');

  const position = fc.noBias(fc.nat(good.length - 1));
  const flipped = fc.tuple(position, fc.nat(7)).map(([at, bit]) => {
    const bytes = Buffer.from(good);
    bytes[at] ^= 1 << bit;
    return bytes;
  });
  const cut = position.map((at) => good.subarray(0, at));
  const special = [
    Buffer.alloc(0),
    good.subarray(0, -512),
    good.subarray(0, -2048),
    Buffer.concat([good, good]),
  ];
  for (const bytes of [
    ...fc.sample(flipped, { seed: 7, numRuns: 120 }),
    ...fc.sample(cut, { seed: 7, numRuns: 20 }),
    ...special,
  ]) {
    writeFileSync(damaged, bytes);
    const error = await restoreHere(damaged, place).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StartupError);
    expect(error.message).toContain('damaged');
  }
  writeFileSync(damaged, good.subarray(0, good.length / 2));
  expect(await refusal(['restore', '--force', damaged], place)).toContain('it is cut short');
  expect(folderState(place.DATA_DIR)).toEqual(onDisk);
  expect(await everything(place)).toEqual(before);
});

test('a site with accounts is replaced only with --force, and an interruption leaves it as it was', async () => {
  const { path, place, source } = await twoSites();
  const before = await everything(place);
  expect(await refusal(['restore', path], place)).toContain('add --force');

  for (const stage of ['Restoring files', 'Loading the database']) {
    const stopper = new AbortController();
    const progress = {
      ...silentProgress(stopper.signal),
      begin: (name) => name === stage && stopper.abort(),
    };
    await expect(restoreHere(path, place, {}, progress)).rejects.toThrow('aborted');
    expect(await everything(place)).toMatchObject(before);
  }

  await succeed(['restore', '--force', path], place);
  expect(await succeed(['check', '--remove-stray'], place)).toContain(
    `Removed ${Object.keys(before.hashes).length} stray`,
  );
  expect(await everything(place)).toEqual(await everything(source));
});

test('a running site is refused even with --force, and one that was only started is not data', async () => {
  const path = await backUp((await siteWithPhoto()).site.settings);
  const place = await emptyPlace();
  const server = await spawnServer(place);
  const said = await refusal(['restore', '--force', path], place).finally(() => server.kill('SIGTERM'));
  expect(said).toContain('The site is running');
  await succeed(['restore', path], place);
});

test('a SQLite file that is corrupt is set aside', async () => {
  const { site } = await siteWithPhoto();
  await site.worker.stop();
  const path = await backUp(site.settings);
  const place = await emptyPlace({ DATABASE_URL: '' });
  for (const ending of ['', '-wal'])
    writeFileSync(join(place.DATA_DIR, `pawlight.db${ending}`), 'rubble'.repeat(999));

  expect(await refusal(['restore', path], place)).toContain('cannot be read');
  const [, aside] = /kept as (.+)\.\n/.exec(await succeed(['restore', '--force', path], place));
  expect(readFileSync(aside, 'utf8')).toContain('rubble');
  expect(await everything(place)).toEqual(await everything(site.settings));
});

test('what is not a backup of this release is refused with the reason, and creates nothing', async () => {
  const folder = tempFolder();
  const place = await emptyPlace({ DATA_DIR: join(folder, 'data') });
  const manifest = {
    format: 1,
    release: '9.0.0',
    migration: '999-later',
    takenAt: daysAgo(0),
    media: 'inside',
  };
  for (const [name, content] of Object.entries({
    schema: manifest,
    format: { format: 2, release: '9.0.0' },
  })) {
    const file = await open(join(folder, name), 'w');
    const archive = new ArchiveWriter(file);
    await archive.add('backup.json', Buffer.from(JSON.stringify(content)));
    await archive.finish().finally(() => file.close());
    expect(await refusal(['restore', join(folder, name)], place)).toContain(
      'newer release of Pawlight (9.0.0)',
    );
  }
  expect(await refusal(['restore', folder], place)).toContain('is a folder');
  expect(await refusal(['restore', join(folder, 'none')], place)).toContain('There is no file');
  expect(existsSync(place.DATA_DIR)).toBe(false);
});

test('a migration that fails on a backup leaves the old site', async () => {
  const { path, place } = await twoSites();
  const { rows } = await everything(place);
  const failing = {
    ...migrations,
    '999-fails': { up: (db) => sql`select 1 from nowhere`.execute(db) },
  };
  await expect(restoreHere(path, place, { migrations: failing })).rejects.toThrow('nowhere');
  expect((await everything(place)).rows).toEqual(rows);
  expect(readdirSync(place.DATA_DIR).filter((name) => name.includes('restoring'))).toEqual([]);
});

test('an old backup sends no old mail, and erases no deleted memorial at once', async () => {
  const { site } = await siteWithPhoto();
  await site.worker.stop();
  await sendMail(site.db, 'en', () => ({ to: 'ann@example.com', subject: 'Hello', text: 'Hello' }));
  await site.db
    .updateTable('memorials')
    .set({ deleted_at: daysAgo(45) })
    .execute();
  const place = await emptyPlace();
  await restoreHere(await backUp(site.settings), place);

  await withData(place, async (restored) => {
    const mail = async () => (await rowsOf(restored, 'jobs')).filter(({ kind }) => kind === 'send-mail');
    expect((await rowsOf(restored, 'memorials'))[0].deleted_at > daysAgo(24)).toBe(true);
    expect(await mail()).toHaveLength(1);
    await reconcilePendingWork(restored.db, daysAgo(1));
    expect(await mail()).toEqual([]);
  });
});

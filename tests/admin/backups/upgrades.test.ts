import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { silentProgress } from '~/features/admin/backups/progress';
import { writeBackup } from '~/features/admin/backups/write-backup.server';
import { migrate } from '~/platform/database/migrate.server';
import { migrations } from '../../../migrations';
import { isSignedIn, logIn } from '../../accounts/guests/steps';
import { rowsOf } from '../../support/memorials';
import { spawnServer } from '../../support/server-process';
import { Visitor } from '../../support/visitor';
import { emptyPlace, succeed, tempFolder, withData } from './steps';

const times = { created_at: '2025-01-01T10:30:00.000Z', updated_at: '2025-01-01T10:30:00.000Z' };

async function fillEarlySite({ db }) {
  await migrate(db, Object.fromEntries(Object.entries(migrations).slice(0, 5)));
  await db
    .insertInto('users')
    .values({ id: 'ann', name: '', email: 'ann@example.com', ...times })
    .execute();
  await db
    .insertInto('memorials')
    .values({ id: 'zoe', owner_id: 'ann', name: 'Zoë', ...times })
    .execute();
  const candle = { id: 'candle', memorial_id: 'zoe', kind: 'candle', created_at: times.created_at };
  await db.insertInto('offerings').values(candle).execute();
}

test('a backup from an earlier migration is loaded at that schema and migrated forward', async () => {
  const path = join(tempFolder(), 'early.tar');
  await withData(await emptyPlace(), async (site) => {
    await fillEarlySite(site);
    await writeBackup(site, path, 'inside', silentProgress(new AbortController().signal));
  });
  const place = await emptyPlace();
  await succeed(['restore', path], place);
  await withData(place, async (site) => {
    expect(await rowsOf(site, 'memorials')).toMatchObject([
      { name: 'Zoë', search_name: 'zoe', search_key: 'zoe' },
    ]);
    expect(await rowsOf(site, 'offering_hours')).toMatchObject([{ memorial_id: 'zoe', candles: 1 }]);
    await migrate(site.db, migrations);
  });
});

// Made by the first release. It is never made again: if this fails, so do the backups that operators hold.
test('a backup in format 1 opens whole', async () => {
  const place = await emptyPlace();
  await succeed(['restore', join(import.meta.dirname, 'format-1.tar')], place);
  expect(await succeed(['check'], place)).toMatch(/and [1-9]\d* files\. All is well/);
  const server = await spawnServer(place);
  onTestFinished(() => server.kill());
  const site = { visitor: () => new Visitor(server.url) };
  const owner = await logIn(site, { email: 'ann@example.com', password: 'a long walk home' });
  expect(await isSignedIn(owner)).toBe(true);
  expect((await owner.follow(owner.get('/memorial/bella-bean'))).text).toContain('She loved “snow” 🐾');
});

test('a SQLite database is copied before it is migrated, only then, and few copies are kept', async () => {
  const start = async (settings) => (await spawnServer(settings)).kill('SIGTERM');
  const fresh = await emptyPlace({ DATABASE_URL: '' });
  await start(fresh);
  await start(fresh);
  expect(readdirSync(fresh.DATA_DIR)).not.toContain('before-upgrade');

  const early = await emptyPlace({ DATABASE_URL: '' });
  await withData(early, fillEarlySite);
  const folder = join(early.DATA_DIR, 'before-upgrade');
  mkdirSync(folder);
  for (const name of ['001-a.db', '002-b.db', '003-c.db']) writeFileSync(join(folder, name), '');
  await start(early);
  expect(readdirSync(folder)).toEqual(['002-b.db', '003-c.db', '005-guests.db']);
  expect(statSync(join(folder, '005-guests.db')).mode & 0o777).toBe(0o600);
  const copy = new Sqlite(join(folder, '005-guests.db'));
  onTestFinished(() => void copy.close());
  expect(copy.prepare('select name from memorials').all()).toEqual([{ name: 'Zoë' }]);
  expect(copy.prepare('select * from kysely_migration').all()).toHaveLength(5);
});

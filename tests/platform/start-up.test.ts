import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '~/platform/database/migrate.server';
import { migrations } from '../../migrations';
import { runCommand } from '../support/run-command';
import { spawnServer } from '../support/server-process';
import { startSite } from '../support/start-site';
import { Visitor } from '../support/visitor';
import { freshDatabase } from './fresh-database';

async function serve(settings) {
  const server = await spawnServer(settings);
  onTestFinished(() => server.kill());
  return server;
}

const applied = (db) => db.selectFrom('kysely_migration').selectAll().orderBy('name').execute();

test('a bad setting stops the start with its name and no stack trace', async () => {
  const error = await serve({ PORT: 'eighty' }).catch((thrown) => thrown);
  expect(error.message).toContain('exited with 1');
  expect(error.message).toContain('PORT must be a whole number');
  expect(error.message).not.toMatch(/^\s+at /m);
});

test('a port that is taken is named', async () => {
  const PORT = new URL((await startSite()).url).port;
  const { settings } = await freshDatabase();
  await expect(serve({ ...settings, PORT })).rejects.toThrow(`PORT ${PORT} is already in use`);
});

test('a data folder that cannot be made is named', async () => {
  const { settings } = await freshDatabase();
  const file = join(settings.DATA_DIR, 'a-file');
  writeFileSync(file, '');
  await expect(serve({ ...settings, DATA_DIR: join(file, 'data') })).rejects.toThrow(
    /cannot start\.\nDATA_DIR/,
  );
});

test('a damaged database file is named', async () => {
  const { DATA_DIR } = (await freshDatabase()).settings;
  writeFileSync(join(DATA_DIR, 'pawlight.db'), 'These are not the pages of a database.'.repeat(50));
  await expect(serve({ PORT: '0', DATA_DIR })).rejects.toThrow(/cannot start\.\n.*DATA_DIR.*not a database/);
});

test('a second start migrates nothing, and people are still signed in', async () => {
  const { settings, connect } = await freshDatabase();
  const first = await serve(settings);
  const visitor = await new Visitor(first.url).register();
  const before = await applied(connect());
  expect(before.map(({ name }) => name)).toEqual(Object.keys(migrations).sort());
  expect(await first.kill('SIGTERM')).toBe(0);

  visitor.origin = (await serve(settings)).url;
  expect(await applied(connect())).toEqual(before);
  expect((await visitor.get('/login')).location).toBe('/dashboard');
});

test.runIf(process.env.TEST_DATABASE_URL)(
  'two processes that start at once on an empty database both serve the same accounts',
  async () => {
    const { settings } = await freshDatabase();
    const [one, other] = await Promise.all([serve(settings), serve(settings)]);
    const visitor = await new Visitor(one.url).register();
    visitor.origin = other.url;
    expect((await visitor.get('/login')).location).toBe('/dashboard');
  },
);

test.skipIf(process.env.TEST_DATABASE_URL)(
  'a second server on a SQLite folder is refused, but not a command, nor a restart after a kill',
  async () => {
    const { settings } = await freshDatabase();
    const first = await serve(settings);
    const visitor = await new Visitor(first.url).register();
    const [refusal, backup] = await Promise.all([
      serve(settings).catch((thrown) => thrown),
      runCommand(['backup', join(settings.DATA_DIR, 'site.tar')], settings),
    ]);
    expect(refusal.message).toContain(
      `exited with 1:\nPawlight cannot start.\nAnother Pawlight is already serving DATA_DIR (${settings.DATA_DIR}).`,
    );
    expect(backup.code, backup.stderr).toBe(0);
    expect((await visitor.get('/dashboard')).status).toBe(200);

    await first.kill();
    visitor.origin = (await serve(settings)).url;
    expect((await visitor.get('/dashboard')).status).toBe(200);
  },
);

test.runIf(process.env.TEST_DATABASE_URL)(
  'migrations begun together on PostgreSQL each run once',
  async () => {
    const { connect } = await freshDatabase();
    await Promise.all([connect(), connect(), connect(), connect()].map((db) => migrate(db, migrations)));
    expect(await applied(connect())).toHaveLength(Object.keys(migrations).length);
  },
);

test('a database written by a newer release is refused', async () => {
  const { settings, connect } = await freshDatabase();
  await migrate(connect(), { ...migrations, '999-later': { up: () => Promise.resolve() } });
  await expect(serve(settings)).rejects.toThrow('written by a newer release');
});

test('a migration that fails halfway leaves nothing behind', async () => {
  const db = (await freshDatabase()).connect();
  await migrate(db, migrations);
  async function up(trx) {
    await sql`create table half_made (id text)`.execute(trx);
    throw new Error('The disk is full');
  }
  await expect(migrate(db, { ...migrations, '999-broken': { up } })).rejects.toThrow('The disk is full');
  expect((await db.introspection.getTables()).map(({ name }) => name)).not.toContain('half_made');
});

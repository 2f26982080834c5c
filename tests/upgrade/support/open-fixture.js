// Puts a release's fixture in front of today's build: on PostgreSQL when TEST_DATABASE_URL is set, else on SQLite.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { query, readTables, withDatabase } from './read-rows.js';
import { today } from './releases.js';
import { siteOf } from './site.js';

const postgres = process.env.TEST_DATABASE_URL;

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pawlight-upgrade-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function unpackDataFolder(release, folder = temporaryFolder()) {
  execFileSync('tar', ['-xzf', release.path('data.tar.gz'), '-C', folder]);
  return folder;
}

/** Today's build with nothing stored. Its clock reads the time of the upgrade, so no session or link has expired. */
export async function emptySite(release) {
  const settings = { DATA_DIR: temporaryFolder() };
  if (postgres) {
    const name = `pawlight_${randomUUID().replaceAll('-', '')}`;
    await query(postgres, `create database ${name}`);
    onTestFinished(() => query(postgres, `drop database ${name} with (force)`));
    settings.DATABASE_URL = Object.assign(new URL(postgres), { pathname: name }).href;
  }
  return siteOf(today, settings, Date.parse(release.upgradedAt));
}

/** The site as the release left it. Today's code has not run yet. */
export async function siteFromDataFolder(release) {
  const site = await emptySite(release);
  unpackDataFolder(release, site.dataDir);
  if (postgres) await moveToPostgres(release, join(site.dataDir, 'pawlight.db'), site.database);
  return site;
}

export async function siteFromBackup(release) {
  const site = await emptySite(release);
  await site.pawlight.run('restore', release.path('backup.tar'));
  return site;
}

/** Builds the release's schema from the statements that the release itself ran, and copies the rows into it. */
async function moveToPostgres(release, file, database) {
  const inOrder = new Set([...release.tablesInBackup, ...release.tables, 'kysely_migration']);
  const tables = await readTables(file, inOrder);
  rmSync(file);
  await withDatabase(database, async (run) => {
    for (const statement of release.migrations.flatMap(({ statements }) => statements)) await run(statement);
    await run(
      'create table kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null)',
    );
    for (const [name, rows] of Object.entries(tables)) {
      const insert = `insert into ${name} select * from json_populate_recordset(null::${name}, $1)`;
      await run(insert, [JSON.stringify(rows)]);
    }
  });
}

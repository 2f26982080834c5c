// Puts a release's fixture in front of today's build: on PostgreSQL when TEST_DATABASE_URL is set, else on SQLite.
// With `{ bucket: true }` its files are on S3 when TEST_S3_ENDPOINT is set.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { onTestFinished } from 'vitest';
import { s3ClientFor } from '../../../scripts/seaweed.js';
import { freshBucket, sharedS3 } from '../../support/s3.ts';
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
export async function emptySite(release, { bucket = false } = {}) {
  const settings = { DATA_DIR: temporaryFolder() };
  if (bucket && sharedS3) {
    const fresh = await freshBucket(sharedS3);
    onTestFinished(fresh.discard);
    Object.assign(settings, fresh.settings);
  }
  if (postgres) {
    const name = `pawlight_${randomUUID().replaceAll('-', '')}`;
    await query(postgres, `create database ${name}`);
    onTestFinished(() => query(postgres, `drop database ${name} with (force)`));
    settings.DATABASE_URL = Object.assign(new URL(postgres), { pathname: name }).href;
  }
  return siteOf(today, settings, Date.parse(release.upgradedAt));
}

/** The site as the release left it. Today's code has not run yet. */
export async function siteFromDataFolder(release, options) {
  const site = await emptySite(release, options);
  unpackDataFolder(release, site.dataDir);
  if (postgres) await moveToPostgres(release, join(site.dataDir, 'pawlight.db'), site.database);
  if (site.settings.S3_BUCKET) await moveToBucket(site);
  return site;
}

export async function siteFromBackup(release, options) {
  const site = await emptySite(release, options);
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

/** Puts each file under the key that a release gives it in a bucket. */
async function moveToBucket({ dataDir, settings }) {
  const client = s3ClientFor(settings);
  for (const folder of ['files', 'uploads']) {
    const entries = readdirSync(join(dataDir, folder), { recursive: true, withFileTypes: true });
    for (const { name, parentPath } of entries.filter((entry) => entry.isFile())) {
      const Body = readFileSync(join(parentPath, name));
      await client.send(new PutObjectCommand({ Bucket: settings.S3_BUCKET, Key: `${folder}/${name}`, Body }));
    }
    rmSync(join(dataDir, folder), { recursive: true });
  }
  client.destroy();
}

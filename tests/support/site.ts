import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freshBucket, sharedS3 } from './s3';

/**
 * Settings for a site with nothing in it: on PostgreSQL when TEST_DATABASE_URL is set, else on SQLite, and in a
 * bucket when TEST_S3_ENDPOINT is set, else on disk. Overriding S3_BUCKET, even with '', makes no bucket.
 */
export function freshSettings(overrides = {}) {
  return makeSettings(overrides);
}

/** The same, with a copy of the database that make-template.ts migrated for this run, if it did. */
export function migratedSettings(overrides = {}) {
  const { TEST_TEMPLATE } = process.env;
  return makeSettings(overrides, TEST_TEMPLATE && JSON.parse(TEST_TEMPLATE));
}

async function makeSettings(overrides, template?) {
  const folder = mkdtempSync(join(tmpdir(), 'pawlight-test-'));
  const settings: Record<string, string> = {
    PORT: '0',
    DATA_DIR: folder,
    TRUST_PROXY: '1',
    LOG_LEVEL: 'error',
  };
  const name = `pawlight_${randomUUID().replaceAll('-', '')}`;
  const server = process.env.TEST_DATABASE_URL;

  if (server) {
    const source = template ? new URL(template.DATABASE_URL).pathname.slice(1) : 'template1';
    await administer(server, `create database ${name} template ${source}`);
    settings.DATABASE_URL = Object.assign(new URL(server), { pathname: name }).href;
  }

  if (template && !{ ...settings, ...overrides }.DATABASE_URL)
    copyFileSync(join(template.DATA_DIR, 'pawlight.db'), join(folder, 'pawlight.db'));

  const bucket = sharedS3 && !('S3_BUCKET' in overrides) ? await freshBucket(sharedS3) : undefined;
  Object.assign(settings, bucket?.settings);

  async function discard() {
    await bucket?.discard();
    if (server) await administer(server, `drop database ${name} with (force)`);
    rmSync(folder, { recursive: true, force: true });
  }
  return { settings: { ...settings, ...overrides } as Record<string, string>, discard };
}

async function administer(connectionString, statement) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

let visitors = 0;

/** Rate limits stay on in tests, so each visitor claims an address of their own in X-Forwarded-For. */
export function nextAddress() {
  visitors += 1;
  return `198.18.${visitors >> 8}.${visitors & 255}`;
}

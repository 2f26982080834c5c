import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { tablePolicies } from '~/features/admin/backups/table-policies';
import { readConfig } from '~/platform/config.server';
import { openDatabase } from '~/platform/database/database.server';
import { createLog } from '~/platform/log.server';
import { openStore } from '~/platform/storage/open-store.server';
import { addPhoto, publish, rowsOf } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { runCommand } from '../../support/run-command';
import { freshSettings } from '../../support/site';
import { startSite } from '../../support/start-site';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Its name has spaces, as an operator's might. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pawlight my backups '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function emptyPlace(overrides = {}) {
  const { settings, discard } = await freshSettings(overrides);
  onTestFinished(discard);
  return settings;
}

export async function siteWithPhoto(overrides = {}) {
  const site = await startSite(overrides);
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public' });
  await addPhoto(owner, memorial, await jpegPhoto(), 'beach.jpg');
  await site.worker.drain();
  const { key } = (await rowsOf(site, 'files')).find(({ variant }) => variant === 'original');
  return { site, owner, memorial, key };
}

export async function succeed(args, settings) {
  const result = await runCommand(args, settings);
  expect(result.code, result.stdout + result.stderr).toBe(0);
  return result.stdout;
}

export async function refusal(args, settings) {
  const result = await runCommand(args, settings);
  expect(result.code, result.stdout + result.stderr).toBe(1);
  expect(result.stderr).not.toMatch(/\n\s+at /);
  return result.stdout + result.stderr;
}

export async function backUp(settings) {
  const path = join(tempFolder(), 'the site.tar');
  await succeed(['backup', path], settings);
  return path;
}

export async function withData(settings, work) {
  const config = readConfig(settings);
  const log = createLog(config);
  const files = await openStore(config);
  const db = openDatabase(config, log);
  return work({ config, log, files, db }).finally(() => db.destroy());
}

/** Every row that a backup takes, and the hash of every stored file. */
export function everything(settings) {
  return withData(settings, async ({ db, files }) => {
    const rows = {};
    for (const [table, { backup }] of Object.entries(tablePolicies)) {
      if (backup === 'rows')
        rows[table] = (await rowsOf({ db }, table)).map((row) => JSON.stringify(row)).sort();
    }
    const hashes = {};
    for await (const { name } of files.list()) hashes[name] = sha256(await buffer(await files.read(name)));
    return { rows, hashes };
  });
}

/** The hash of each file below a folder. */
export function folderState(folder) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [path, sha256(readFileSync(path))]),
  );
}

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sha256 } from './support/describe-answer.js';
import { siteFromBackup, siteFromDataFolder, unpackDataFolder } from './support/open-fixture.js';
import { readTables } from './support/read-rows.js';
import { releases } from './support/releases.js';

/** A later release may add tables and columns. Every released row keeps every released column's value. */
async function expectSameRows(site, releasedFolder, names) {
  const released = await readTables(join(releasedFolder, 'pawlight.db'), names);
  const upgraded = await readTables(site.database, names);
  for (const name of names) {
    const columns = Object.keys(released[name][0]);
    const sorted = (rows) =>
      rows
        .map((row) => JSON.stringify(row, columns))
        .sort()
        .map((row) => JSON.parse(row));
    expect.soft(sorted(upgraded[name]), `the table ${name}`).toEqual(sorted(released[name]));
  }
}

function hashFiles(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => pattern.test(name) && statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, sha256(readFileSync(join(folder, name)))]));
}

describe.each(releases)('release $version', (release) => {
  test('its data folder is migrated with every row and file unchanged', async () => {
    const released = unpackDataFolder(release);
    const site = await siteFromDataFolder(release);
    // Unlike `serve`, this migrates without running the queued jobs, which change rows.
    await site.pawlight.run('operator', 'list');

    await expectSameRows(site, released, release.tables);
    expect(hashFiles(site.dataDir, /./)).toMatchObject(hashFiles(released, /^(?!pawlight\.db)/));
  });

  test('if it is still running after the migration, it cannot store media that would never be shown', async () => {
    const [row] = (await readTables(join(unpackDataFolder(release), 'pawlight.db'), ['media'])).media;
    const site = await siteFromDataFolder(release);
    await site.pawlight.run('operator', 'list');

    const columns = Object.keys(row).filter((name) => !['id', 'sha256', 'collection'].includes(name));
    const insert = `insert into media (id, sha256, ${columns}) select 'new', 'new', ${columns} from media limit 1 returning id`;
    await expect(site.query(insert)).rejects.toThrow(/collection/);
  });

  test('its backup is restored with every row and file unchanged', async () => {
    const released = unpackDataFolder(release);
    const site = await siteFromBackup(release);

    await expectSameRows(site, released, release.tablesInBackup);
    // A backup leaves out the files that are queued for removal, which have no row.
    const keys = (await site.query('select key from files')).map(({ key }) => key);
    const kept = new RegExp(`^(secret|content)|${keys.join('|')}`);
    expect(hashFiles(site.dataDir, kept)).toEqual(hashFiles(released, kept));
  });
});

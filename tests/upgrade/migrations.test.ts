import { describe, expect, test } from 'vitest';
import { hashMigration, readMigrations } from './support/read-interface.js';
import { releases, today } from './support/releases.js';

describe.each(releases)('release $version', ({ migrations }) => {
  test('none of its migrations has been edited', () => {
    const edited = migrations.filter(({ name, sha256 }) => hashMigration(today, name) !== sha256);
    expect(edited.map(({ name }) => name)).toEqual([]);
  });

  test('its migrations run first, in the same order, with the same names and statements', async () => {
    const first = (await readMigrations(today)).slice(0, migrations.length);
    expect(first).toEqual(migrations.map(({ name, statements }) => ({ name, statements })));
  });
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Client } from './support/client.js';
import { temporaryFolder, unpackDataFolder } from './support/open-fixture.js';
import { readCheckedSettings, readCommand, readRoutes } from './support/read-interface.js';
import { releases, today } from './support/releases.js';
import { siteOf, whileServing } from './support/site.js';
import { waitFor } from './support/wait.js';

/** Renaming a path's parameter changes no URL. */
const withoutParameterNames = (routes) => JSON.parse(JSON.stringify(routes).replace(/\/:\w+/g, '/:'));

describe.each(releases)('release $version', (release) => {
  // An open tab asks for a page's data by the route's id, which React Router takes from the file's path by default.
  test('each of its routes has the same id and path, and its loader and action', () => {
    expect(withoutParameterNames(readRoutes(today))).toMatchObject(withoutParameterNames(release.routes));
  });

  test.each(Object.entries(release.commands))(
    '%s keeps its flags and arguments',
    async (command, released) => {
      const { flags, requiredArguments } = await readCommand(today, command);
      expect(flags).toEqual(expect.arrayContaining(released.flags));
      expect(requiredArguments).toBe(released.requiredArguments);
    },
  );

  test('each of its settings is still read', async () => {
    expect(await readCheckedSettings(today, release.checkedSettings)).toEqual(release.checkedSettings);

    // The others take any text, so no value makes the program name them.
    const folder = join(today, 'build/server');
    const scripts = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.js'));
    const code = scripts.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n');
    expect(release.settings.filter((name) => !new RegExp(`\\b${name}: `).test(code))).toEqual([]);
  });

  test('settings written for it have the same effect', async () => {
    const [CONTENT_DIR, BACKUP_DIR] = [temporaryFolder(), temporaryFolder()];
    writeFileSync(join(CONTENT_DIR, 'privacy.md'), '# Privacy\n\nOur own privacy page.\n');
    const settings = {
      DATA_DIR: unpackDataFolder(release),
      CONTENT_DIR,
      BACKUP_DIR,
      BACKUP_EVERY_HOURS: '1',
      SITE_NAME: 'Sample Meadow',
      CONTACT_EMAIL: 'sample-contact@example.com',
      SIGN_UP: 'closed',
      FFMPEG_PATH: 'off',
    };
    const site = siteOf(today, settings, Date.parse(release.upgradedAt) + 2 * 3_600_000);
    await whileServing(site, async () => {
      const { body } = await new Client(site).get('/privacy');
      for (const text of ['Our own privacy page.', settings.SITE_NAME, settings.CONTACT_EMAIL])
        expect(body).toContain(text);
      expect((await new Client(site).post('/guest')).status).toBe(403);
      await waitFor('a scheduled backup', () =>
        readdirSync(BACKUP_DIR).some((name) => name.endsWith('.tar')),
      );
    });
  });
});

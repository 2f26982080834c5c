// Each tab runs a release's own page and scripts, from its upgrade fixture, against today's server.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { releases, today } from '../upgrade/support/releases.js';
import { siteOf, whileServing } from '../upgrade/support/site.js';
import { expect, hydrated } from './fixtures';
import { button } from './memorial-steps';

/** For each tab: where to type, which button sends it, and where the words are then stored. */
const writing = {
  wizard: { field: 'Tribute', storedIn: 'drafts', survivesReload: true },
  edit: { field: 'Tribute', send: 'Save Changes', storedIn: 'memorials', survivesReload: true },
  memory: { field: 'Your memory', send: 'Share memory', storedIn: 'memories', survivesReload: true },
  caption: { field: 'Caption', send: 'Save', storedIn: 'media' },
  account: { field: 'Contact details', send: 'Save details', storedIn: 'users' },
  report: { field: 'Anything we should know', send: 'Send report', storedIn: 'reports' },
};

function unpack(archive, folder) {
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-xzf', archive, '-C', folder]);
  return folder;
}

/** Opens the release's page and types into it while no server answers. Then today's server takes over. */
async function typeBeforeUpgrade(browser, site, release, name, words) {
  const { by, url } = release.tabs[name];
  const context = await browser.newContext({ baseURL: site.url });
  // This site is not on HTTPS, so its cookies have no prefix.
  await context.addCookies(
    Object.entries(release.cookies[by]).map(([cookie, value]) => ({
      name: cookie.replace('__Secure-', ''),
      value,
      url: site.url,
    })),
  );
  const page = await context.newPage();
  await page.route('**/*', (route) => {
    const request = route.request();
    const file = request.isNavigationRequest() ? `${name}.html` : new URL(request.url()).pathname;
    const path = join(site.savedTabs, file);
    return existsSync(path) ? route.fulfill({ path }) : route.abort();
  });
  await page.goto(url);
  await hydrated(page);
  if (name === 'memory') await page.getByLabel('Your name').fill('Sam');
  if (name === 'report') await page.getByLabel('It is spam').check();
  const field = page.getByRole('textbox', { name: writing[name].field });
  await field.fill(words);
  await page.unrouteAll({ behavior: 'wait' });
  return { page, field };
}

for (const release of releases) {
  for (const reload of [false, true]) {
    const how = reload ? 'is still there after a reload, and is saved' : 'is saved';
    test(
      `what was typed in a tab of release ${release.version} ${how}`,
      { tag: '@thorough' },
      async ({ browser }, { outputDir }) => {
        test.slow();
        const DATA_DIR = unpack(release.path('data.tar.gz'), join(outputDir, 'data'));
        const site = siteOf(
          today,
          { DATA_DIR, BASE_URL: '', FFMPEG_PATH: 'off' },
          Date.parse(release.upgradedAt),
        );
        site.savedTabs = unpack(release.path('tabs.tar.gz'), join(outputDir, 'tabs'));

        await whileServing(site, async () => {
          for (const [name, { send, storedIn, survivesReload }] of Object.entries(writing)) {
            if (reload && !survivesReload) continue;
            await test.step(name, async () => {
              const words = `Typed in the ${name} tab before the upgrade.`;
              const { page, field } = await typeBeforeUpgrade(browser, site, release, name, words);
              if (reload) {
                await page.reload();
                await hydrated(page);
                await expect(field).toHaveValue(words);
              }
              if (send) await button(page, send).click();
              const stored = async () => JSON.stringify(await site.query(`select * from ${storedIn}`));
              await expect.poll(stored).toContain(words);
              await page.context().close();
            });
          }
        });
      },
    );
  }
}

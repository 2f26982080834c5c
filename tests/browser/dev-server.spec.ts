import { cp, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { spawnServer } from '../support/server-process';

test('in development, a page to read reloads when an island or a static part changes @slow', async ({
  page,
}) => {
  test.setTimeout(300_000);
  const cwd = await mkdtemp(join(tmpdir(), 'pawlight-dev-'));
  for (const name of [
    'app',
    'locales',
    'migrations',
    'public',
    'scripts',
    'server',
    'lingui.config.js',
    'package.json',
    'tsconfig.json',
    'vite.config.ts',
    'react-router.config.ts',
  ])
    await cp(name, join(cwd, name), { recursive: true });
  await symlink(resolve('node_modules'), join(cwd, 'node_modules'));
  const server = await spawnServer({ PORT: '0' }, { program: [process.execPath, 'server/dev.js'], cwd });
  try {
    await page.goto(`${server.url}/sample-memorial/sample-max`);
    for (const [file, words] of [
      ['tributes/dedications/offerings-section.tsx', 'See everyone’s'],
      ['memorial-page/details-and-quote.tsx', 'Daily Quote'],
    ]) {
      await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
      const path = join(cwd, 'app/features', file);
      await writeFile(path, (await readFile(path, 'utf8')).replace(words, `${words} again`));
      await expect(page.getByText(`${words} again`)).toBeVisible({ timeout: 60_000 });
    }
  } finally {
    await server.kill();
    await rm(cwd, { recursive: true });
  }
});

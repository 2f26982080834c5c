import { randomBytes } from 'node:crypto';
import { expect, open, test } from '../fixtures';
import { openDesk } from './steps';

test('a logo is given the time that a slow connection needs', async ({ page }) => {
  await openDesk(page);
  await page.clock.install();
  await open(page, '/practice/settings');
  const held = [];
  await page.route('**/practice/settings.data*', (route) => held.push(route), { times: 1 });
  const file = { name: 'logo.svg', mimeType: 'image/svg+xml', buffer: randomBytes(1_000_000) };
  await page.getByLabel('Choose a picture').setInputFiles(file);
  await page.getByRole('button', { name: 'Save logo' }).click();
  await expect.poll(() => held.length).toBe(1);
  await page.clock.fastForward(60_000);
  await held[0].continue();
  await expect(page.getByText('Please save your logo as a PNG or JPEG')).toBeVisible();
});

import { readFile } from 'node:fs/promises';
import { hasFfmpeg } from '../support/has-ffmpeg';
import { expect, expectAccessible, open, phone, signUp, test } from './fixtures';
import { button, publishMemorial } from './memorial-steps';

test('the Instagram choice leads an owner to make the video, and then shares the file @thorough', async ({
  newPerson,
}) => {
  test.skip(!hasFfmpeg && process.env.CI !== 'true');
  test.slow();
  const page = await newPerson({ ...phone, permissions: ['clipboard-write'] });
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      window.shared = [file.name, file.type, await file.slice(4, 8).text()];
    };
  });
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'unlisted', tribute: '' });
  async function chooseInstagram() {
    await open(page, path);
    await button(page, 'Share').click();
    await button(page, 'Instagram').click();
  }
  async function expectShared() {
    await expect(page.getByText(/This page is not public, but whoever/)).toBeVisible();
    await button(page, 'Share the video').click();
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toEqual(['Bella-film-tall.mp4', 'video/mp4', 'ftyp']);
    await expectAccessible(page);
  }

  await chooseInstagram();
  await page.getByRole('link', { name: 'See the film and make its video' }).click();
  await page.waitForURL(/\/film/);
  await open(page, page.url());
  await button(page, 'Make the video').click();
  await expect(page.getByRole('progressbar', { name: 'Making the video' })).toBeVisible();
  const link = page.getByRole('link', { name: 'Download the video' });
  await expect(link).toBeVisible({ timeout: 90_000 });
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  expect(download.suggestedFilename()).toBe('Bella-film-tall.mp4');
  expect((await readFile(await download.path())).includes('by Alexander Holm (CC BY 3.0)')).toBe(true);
  await expectShared();

  await chooseInstagram();
  await expectShared();

  await open(page, `${path}/film`);
  await button(page, 'Remove').click();
  await button(page, 'Remove it').click();
  await expect(button(page, 'Make the video')).toBeVisible();
});

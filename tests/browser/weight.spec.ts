import { realLanguages } from '~/lib/language/languages';
import { memorialWithPhotos } from './album-steps';
import { expect, hydrated, open, phone, signUp, test } from './fixtures';
import { button, photoFile, publishMemorial } from './memorial-steps';
import { wordsIn } from './words-in';

async function scriptBytes(visitor, visit) {
  const scripts = [];
  visitor.on('request', (request) => request.resourceType() === 'script' && scripts.push(request));
  await visit();
  const sizes = await Promise.all(scripts.map((script) => script.sizes()));
  return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
}

test('in any language, a memorial needs at most 90 KB of script through lighting a candle', async ({
  page,
  newPerson,
}) => {
  // The first has its photos near the first screen, and the second its lights.
  const paths = [
    (await memorialWithPhotos(page, 3)).path,
    await publishMemorial(page, { privacy: 'public' }),
  ];
  for (const [locale, path] of realLanguages.flatMap((each) => paths.map((path) => [each, path]))) {
    const say = wordsIn(locale);
    const visitor = await newPerson({ ...phone, locale });
    const bytes = await scriptBytes(visitor, async () => {
      await open(visitor, path);
      await button(visitor, say('Light a candle')).click();
      await expect(visitor.getByLabel(say('Name on your candle'))).toBeVisible();
    });
    expect(bytes, locale).toBeGreaterThan(50_000);
    expect(bytes, locale).toBeLessThanOrEqual(90_000);
    await visitor.close();
  }
});

test('the landing page and a guide need no React, and no catalog', async ({ newPerson }) => {
  for (const light of ['/', '/helping-kids-with-pet-loss', '/ar', '/ja/helping-kids-with-pet-loss']) {
    const reader = await newPerson(phone);
    expect(await scriptBytes(reader, () => open(reader, light)), light).toBeLessThan(10_000);
  }
});

test("a living pet's page has the same budget through sending love", async ({ page, newPerson }) => {
  const { path } = await memorialWithPhotos(page, 3);
  await page.request.post(`${path}/still-with-us`, { form: {} });
  const visitor = await newPerson(phone);
  const bytes = await scriptBytes(visitor, async () => {
    await open(visitor, path);
    await button(visitor, 'Send love').click();
    await expect(visitor.getByLabel('Name on your heart')).toBeVisible();
  });
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(90_000);
});

test('every section and picture of a long page is there without scrolling, in narrow copies on a phone', async ({
  page,
  newPerson,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'public', birthDate: '2011', passingDate: '2024' });
  for (let year = 2012; year < 2022; year++) {
    const takenOn = `${year}-05-14T10:00:00`;
    const photos = await photoFile(`${year}.jpg`, { width: 600, height: 800, takenOn });
    expect((await page.request.post(`${path}/upload?album`, { multipart: { photos } })).ok()).toBe(true);
  }

  const visitor = await newPerson({ ...phone, deviceScaleFactor: 1.75 });
  for (const address of ['/sample-memorial/sample-max', path]) {
    await open(visitor, address);
    const missing = () =>
      [...document.querySelectorAll('main *')].filter(
        (element) =>
          getComputedStyle(element).contentVisibility === 'auto' ||
          (element instanceof HTMLImageElement && element.naturalWidth === 0),
      ).length;
    await expect.poll(() => visitor.evaluate(missing)).toBe(0);
  }
  const last = visitor.getByRole('region', { name: 'Timeline' }).getByRole('img').last();
  expect(await last.evaluate((image: HTMLImageElement) => image.currentSrc)).toMatch(/\/320\.webp$/);
});

test('with no signal for the lightbox or the slideshow, the page says so and keeps what was typed', async ({
  page,
}) => {
  const { path } = await memorialWithPhotos(page, 2);
  await open(page, path);
  await page.getByRole('region', { name: 'Photos' }).scrollIntoViewIfNeeded();
  await expect(page.locator('#photos react-island:not([data-started])')).toHaveCount(0);
  await page.route('**/assets/*', (route) => route.abort());

  await page.getByLabel('Your memory').fill('She met me at the gate.');
  await page.getByRole('link', { name: 'Bella, photo 2 of 2' }).click();
  const failure = page.getByRole('dialog', { name: 'That could not be opened' });
  await button(failure, 'Close').click();
  await expect(failure).toBeHidden();
  await button(page, 'Play slideshow').click();
  await button(failure, 'Close').click();
  await expect(page.getByLabel('Your memory')).toHaveValue('She met me at the gate.');
});

test('islands and other photos wait for the main photo, but not for ever', async ({ page }) => {
  const { path } = await memorialWithPhotos(page, 3);
  const [islands, photos] = [[], []];
  await page.route('**/*.webp', (route) => void photos.push(route.request().url()));
  page.on('request', (request) => request.url().includes('.island-') && islands.push(request.url()));
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.now());
  await page.goto(path, { waitUntil: 'domcontentloaded' });

  await page.clock.runFor(2900);
  await page.evaluate(() => document.fonts.ready);
  await page.getByRole('region', { name: 'Photos' }).getByRole('heading').hover();
  expect([islands.length, photos.length]).toEqual([0, 1]);
  await page.clock.runFor(200);
  await expect.poll(() => islands).not.toEqual([]);
  await expect.poll(() => photos.length).toBeGreaterThan(1);
  await page.clock.resume();
  await hydrated(page);
});

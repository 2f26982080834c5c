import { memorialWithPhotos } from './album-steps';
import { expect, hydrated, open, phone, signUp, test } from './fixtures';
import { button, expectLoaded, photoFile, publishMemorial } from './memorial-steps';

test('a memorial needs at most 130 KB of script, and the landing page and a guide less', async ({
  page,
  newPerson,
}) => {
  await signUp(page);
  const memorial = await publishMemorial(page, { privacy: 'public' });

  for (const [path, most] of Object.entries({
    [memorial]: 130_000,
    '/': 127_000,
    '/helping-kids-with-pet-loss': 129_000,
  })) {
    const visitor = await newPerson(phone);
    const scripts = [];
    visitor.on('request', (request) => request.resourceType() === 'script' && scripts.push(request));
    await open(visitor, path);
    const sizes = await Promise.all(scripts.map((script) => script.sizes()));
    const bytes = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
    expect(bytes, path).toBeGreaterThan(50_000);
    expect.soft(bytes, path).toBeLessThanOrEqual(most);
  }
});

test('a phone fetches narrow copies, and those far down the page only as the reader nears them', async ({
  page,
  newPerson,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'public', birthDate: '2011', passingDate: '2024' });
  for (let year = 2012; year < 2022; year++) {
    const photos = await photoFile(`${year}.jpg`, {
      width: 600,
      height: 800,
      takenOn: `${year}-05-14T10:00:00`,
    });
    expect((await page.request.post(`${path}/upload?album`, { multipart: { photos } })).ok()).toBe(true);
  }

  const visitor = await newPerson({ ...phone, deviceScaleFactor: 1.75 });
  const fetched = [];
  visitor.on('request', (request) => fetched.push(request.url()));
  await open(visitor, path);
  const tile = visitor.getByRole('img', { name: 'Bella, photo 10 of 10' });
  await expectLoaded(tile);
  const narrow = await tile.evaluate((image: HTMLImageElement) => image.currentSrc);
  expect(narrow).toMatch(/\/160\.webp$/);
  const wider = narrow.replace('/160.webp', '/320.webp');
  expect(fetched).not.toContain(wider);

  const timeline = visitor.getByRole('region', { name: 'Timeline' });
  const { height } = await timeline.boundingBox();
  await expectLoaded(timeline.getByRole('img').last());
  expect(fetched).toContain(wider);
  expect((await timeline.boundingBox()).height).toBeCloseTo(height, 0);
});

test('with no signal for the lightbox or the slideshow, the page says so and keeps what was typed', async ({
  page,
}) => {
  const { path } = await memorialWithPhotos(page, 2);
  await open(page, path);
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

test('scripts wait for the main photo, but not for ever', async ({ page }) => {
  const { path } = await memorialWithPhotos(page, 1);
  await page.route('**/*.webp', () => undefined);
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.now());
  await page.goto(path, { waitUntil: 'domcontentloaded' });

  await page.clock.runFor(2900);
  await expect(page.locator('link[rel=modulepreload], script[type=module]')).toHaveCount(0);
  expect(scripts).toEqual([]);

  await page.clock.runFor(200);
  await expect.poll(() => scripts).not.toEqual([]);
  await page.clock.resume();
  await hydrated(page);
});

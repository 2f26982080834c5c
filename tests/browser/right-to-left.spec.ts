import { touch } from './album-steps';
import { expect, open, phone, test } from './fixtures';

test.use({ settings: { LANGUAGES: 'en,ar' } });

test('in Arabic, the next photo is to the left, by arrow, key and swipe', async ({ newPerson }) => {
  const page = await newPerson({ ...phone, locale: 'ar', reducedMotion: 'reduce' });
  const openPhotos = async () => {
    await open(page, '/sample-memorial/sample-max');
    await page.locator('#photos').scrollIntoViewIfNeeded();
    await expect(page.locator('#photos react-island:not([data-started])')).toHaveCount(0);
  };
  const swipeRight = () => touch(page, [[80, 400]], [[200, 405]], [[330, 410]]);

  await openPhotos();
  await page.locator('#photos button:has([data-icon=play])').tap();
  const show = page.getByRole('dialog');
  const place = show.locator('p[aria-live]').first();
  await expect(show.getByRole('figure')).toBeVisible();
  const [next, previous] = ['right', 'left'].map((name) => show.locator(`[data-icon=${name}]`));
  expect((await next.boundingBox()).x).toBeLessThan((await previous.boundingBox()).x);
  await expect(next).toHaveCSS('transform', 'matrix(-1, 0, 0, 1, 0, 0)');
  await page.keyboard.press('ArrowLeft');
  await expect(place).toHaveText(/^\D*2/);
  await swipeRight();
  await expect(place).toHaveText(/^\D*3/);

  await openPhotos();
  await page.locator('#photos a:has(img)').first().tap();
  const footer = page.locator('.yarl__container p.me-auto > span').first();
  await expect(footer).toHaveText(/^\D*1/);
  await swipeRight();
  await expect(footer).toHaveText(/^\D*2/);
  await page.keyboard.press('ArrowLeft');
  await expect(footer).toHaveText(/^\D*3/);
});

test('an English page fetches only the first two fonts, which also hold the accents of five languages', async ({
  page,
}) => {
  const fonts = [];
  page.on('request', (request) => request.resourceType() === 'font' && fonts.push(request.url()));
  await open(page, '/login');
  await page.evaluate(async () => {
    const words = '¿Cariño? «Cœur, été» „Grüße“ coração, perché così \u2068Max\u2069';
    document.querySelector('main').insertAdjacentHTML('beforeend', `<h2>${words}</h2><p>${words}</p>`);
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  });
  expect(fonts.map((url) => /([\w-]+-common)-/.exec(url)?.[1] ?? url).sort()).toEqual([
    'lora-common',
    'source-sans-3-common',
  ]);
});

test('in Arabic, an empty field starts at the right', async ({ newPerson }) => {
  const page = await newPerson({ ...phone, locale: 'ar' });
  await open(page, '/sample-memorial/sample-max');
  await expect(page.locator('#memory-text')).toHaveCSS('direction', 'rtl');
});

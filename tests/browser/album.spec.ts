import { memorialWithPhotos } from './album-steps';
import { expect, expectAccessible, open, phone, test } from './fixtures';
import { button, expectLoaded } from './memorial-steps';

const link = (page, name) => page.getByRole('link', { name, exact: true });

test('the owner reorders by button, key and drag, and returns to date order', async ({ page }) => {
  const { album } = await memorialWithPhotos(page, 4);
  await open(page, album);
  await link(page, 'Edit album').click();
  const tiles = page.getByRole('region', { name: 'Edit album' }).getByRole('listitem');
  const expectOrder = (...numbers) => expect(tiles).toContainText(numbers.map((number) => `${number}.jpg`));

  await button(page, 'Move 1.jpg later').click();
  await expectOrder(2, 1, 3, 4);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('[aria-live]').getByText('Moved to position 3 of 4.')).toBeVisible();
  await expectOrder(2, 3, 1, 4);
  await expect(button(page, 'Move 1.jpg later')).toBeFocused();
  await tiles.nth(3).dragTo(tiles.nth(0));
  await expectOrder(4, 2, 3, 1);
  await expectAccessible(page);

  await button(page, 'Put back in date order').click();
  await button(page, 'Sort by date').click();
  await expectOrder(1, 2, 3, 4);
});

test('the owner captions, dates, rotates, frames and removes a photo, and a lost signal loses no words', async ({
  page,
}) => {
  const { album, ids } = await memorialWithPhotos(page, 3);
  await open(page, `${album}?edit=${ids[2]}`);
  await page.getByLabel('Caption').fill('At the lake');
  await page.getByLabel('Date', { exact: true }).fill('march 2011');
  await button(page, 'Rotate right').click();
  const picture = page.locator('img[src$="turned=90"]').first();
  await expectLoaded(picture);
  expect(await picture.evaluate((image) => image.naturalHeight > image.naturalWidth)).toBe(true);

  await button(page, 'Use as main photo').click();
  const target = button(page, 'Choose the focal point');
  const { width, height } = await target.boundingBox();
  await target.click({ position: { x: width / 2, y: height / 4 } });
  await page.keyboard.press('ArrowUp');
  await expect(page.getByText('50% from the left, 20% from the top')).toBeVisible();
  await button(page, 'Save focal point').click();
  await expect(button(page, 'Show it whole on cards')).toBeVisible();
  await expectAccessible(page);

  await page.context().setOffline(true);
  await button(page, 'Save').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('What you typed is still here.');
  await page.context().setOffline(false);
  await button(page, 'Save').click();
  await expect(page.locator('ol > li').first()).toContainText(/Main photo.*At the lake.*Mar.* 2011/);

  await link(page, 'Edit 1.jpg').click();
  const download = page.waitForEvent('download');
  await link(page, 'Save original').click();
  expect((await download).suggestedFilename()).toBe('1.jpg');
  await button(page, 'Remove').click();
  await button(page, 'Remove photo').click();
  await expect(page.getByRole('status').filter({ hasText: /^Removed / })).toBeVisible();
  await expect(page.locator('ol > li')).toHaveCount(2);

  await link(page, 'Back to the memorial').click();
  await expectLoaded(page.getByAltText('At the lake', { exact: true }));
  await open(page, '/dashboard');
  await expect(page.locator('img[src$="turned=90"]')).toHaveCSS('object-position', '50% 0%');
});

test('the lightbox goes on through the whole album, the grid never jumps, and pages work without scripts', async ({
  page,
  newPerson,
}) => {
  const { path, album, ids } = await memorialWithPhotos(page, 62);
  await page.request.post(album, { form: { intent: 'describe', item: ids[12], caption: 'First snow' } });
  const visitor = await newPerson(phone);
  await open(visitor, path);
  await visitor.getByAltText('Bella, photo 12 of 62').click();
  const lightbox = visitor.getByRole('dialog');
  await expect(lightbox.getByText('12 of 62')).toBeVisible();
  await visitor.mouse.move(320, 300);
  await visitor.mouse.down();
  await visitor.mouse.move(40, 300, { steps: 5 });
  await visitor.mouse.up();
  await expect(lightbox.getByText('First snow')).toBeVisible();
  await button(visitor, 'Zoom in').click();
  await expect(button(visitor, 'Zoom out')).toBeEnabled();
  await expectAccessible(visitor);

  const { promise: released, resolve: release } = heldBack();
  await visitor.route('**/*.webp', (route) => released.then(() => route.continue()));
  await visitor.goto(album, { waitUntil: 'domcontentloaded' });
  const tiles = visitor.getByRole('main').getByRole('listitem');
  const layout = () =>
    tiles.evaluateAll((all) =>
      all.map((tile) => [tile.offsetLeft, tile.offsetTop - all[0].offsetTop, tile.offsetHeight]),
    );
  await visitor.locator('html[data-hydrated]').waitFor({ state: 'attached' });
  const empty = await layout();
  release();
  await expectLoaded(visitor.getByAltText('Bella, photo 1 of 62'));
  await expectLoaded(visitor.getByAltText('Bella, photo 60 of 62'));
  expect(await layout()).toEqual(empty);
  await expectAccessible(visitor);

  await visitor.getByAltText('Bella, photo 60 of 62').click();
  await expectLoaded(lightbox.getByAltText('Bella, photo 60 of 62'));
  await visitor.keyboard.press('ArrowRight');
  await expect(lightbox.getByAltText('Bella, photo 61 of 62')).toBeInViewport({ ratio: 0.9 });

  const plain = await newPerson({ javaScriptEnabled: false });
  await plain.goto(album);
  await link(plain, 'Next page').click();
  await expect(plain.getByAltText('Bella, photo 62 of 62')).toBeVisible();
});

test('the slideshow fills the screen, moves on by itself, pauses, and follows the keys', async ({ page }) => {
  await page.clock.install();
  await open(page, '/sample-memorial/sample-max');
  await button(page, 'Play slideshow').click();
  const show = page.getByRole('dialog', { name: 'Slideshow of Max' });
  const slide = show.getByRole('figure');
  await expect(slide).toContainText('Max on the hill at sunset');
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await expect(slide).toHaveCSS('transition-duration', '2s');
  await page.clock.fastForward(8000);
  await expect(slide).toContainText('Max as a puppy');

  await page.keyboard.press('Space');
  await expect(show.getByRole('button', { name: 'Play' })).toBeVisible();
  await page.clock.fastForward(30_000);
  await expect(show.getByText('2 of 4')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(slide).toContainText('A scratch under the chin');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(slide).toHaveCSS('transition-duration', '0s');

  await button(page, 'Close slideshow').click();
  await expect(button(page, 'Play slideshow')).toBeFocused();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
});

function heldBack() {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  return { promise, resolve };
}

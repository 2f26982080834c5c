import { memorialWithPhotos, touch } from './album-steps';
import { expect, expectAccessible, hydrated, open, phone, test } from './fixtures';
import { button, expectLoaded, slowPosts } from './memorial-steps';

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
  await button(page, 'Frame the main photo').click();
  await page.getByRole('application').press('+');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('slider', { name: 'Zoom' })).toHaveValue('1.1');
  await expectAccessible(page);
  await button(page, 'Save frame').click();
  await expect(page.getByAltText('The framed photo')).toBeVisible();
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
  await expect(page.locator('.arch img[src$="turned=90"]')).toHaveCSS('position', 'absolute');
});

test('the lightbox goes on through the whole album, the grid never jumps, and pages work without scripts', async ({
  page,
  newPerson,
}) => {
  const { path, album, ids } = await memorialWithPhotos(page, 62);
  for (const item of ids.slice(0, 4)) await page.request.post(album, { form: { intent: 'star', item } });
  await page.request.post(album, { form: { intent: 'describe', item: ids[3], caption: 'First snow' } });
  const visitor = await newPerson(phone);
  await visitor.addInitScript(shareOnSecondTry);
  await open(visitor, path);
  await visitor.getByAltText('Bella, photo 3 of 62').click();
  const lightbox = visitor.getByRole('dialog');
  await expect(lightbox.getByText('3 of 62')).toBeVisible();
  // The lightbox takes any press in a page's first 500 ms for a double click, and zooms.
  await visitor.waitForFunction(() => performance.now() > 500);
  await visitor.mouse.move(320, 300);
  await visitor.mouse.down();
  await visitor.mouse.move(40, 300, { steps: 5 });
  await visitor.mouse.up();
  await expect(lightbox.getByText('4 of 62')).toBeVisible();
  await expect(lightbox.getByText('First snow')).toBeInViewport();
  const download = visitor.waitForEvent('download');
  await link(lightbox, 'Save').click();
  expect((await download).suggestedFilename()).toBe(`Bella-${ids[3].slice(0, 6)}.jpg`);
  await button(lightbox, 'Share').click();
  await expect(lightbox.getByText('The photo is ready. Tap Share again.')).toBeVisible();
  await button(lightbox, 'Share').click();
  await expect.poll(() => visitor.evaluate(() => globalThis.sharedType)).toBe('image/jpeg');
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
  await expect(slide).toContainText('A scratch under the chin');
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await expect(slide).toHaveCSS('transition-duration', '2s');
  await page.clock.fastForward(8000);
  await expect(slide).toContainText('Chasing the ball');

  await page.keyboard.press('Space');
  await expect(show.getByRole('button', { name: 'Play' })).toBeVisible();
  await page.clock.fastForward(30_000);
  await expect(show.getByText('2 of 4')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(slide).toContainText('Max on the hill at sunset');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(slide).toHaveCSS('transition-duration', '0s');

  await button(page, 'Close slideshow').click();
  await expect(button(page, 'Play slideshow')).toBeFocused();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
});

test('on a phone the slideshow swipes, and a tap that wakes its controls does not close it', async ({
  newPerson,
}) => {
  const page = await newPerson(phone);
  await page.clock.install();
  await open(page, '/sample-memorial/sample-max');
  await button(page, 'Play slideshow').tap();
  await expect(page.getByRole('dialog').getByRole('figure')).toBeVisible();
  await touch(page, [[300, 400]], [[200, 405]], [[80, 410]]);
  await expect(page.getByRole('dialog').getByText('2 of 4')).toBeVisible();

  const close = button(page, 'Close slideshow');
  await page.clock.fastForward(4500);
  await expect(close.locator('..')).toHaveCSS('opacity', '0');
  await close.tap();
  await expect(close.locator('..')).toHaveCSS('opacity', '1');
  await close.tap();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('quick taps all star, one that fails is undone and says so, and Done shows them on the page', async ({
  page,
}) => {
  const { path, ids } = await memorialWithPhotos(page, 5);
  await open(page, path);
  await link(page, 'Choose the photos').click();
  await hydrated(page);
  await page.route('**/photos', (route) => route.abort(), { times: 1 });
  await button(page, 'Star 2.jpg').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('1 change was not saved.');
  await expect(button(page, 'Star 2.jpg')).toHaveAttribute('aria-pressed', 'false');
  await expectAccessible(page);

  await slowPosts(page);
  for (const number of [5, 4, 3, 3]) await button(page, `Star ${number}.jpg`).click();
  await expect(page.getByText('2 starred')).toBeVisible();
  await link(page, 'Done').click();
  await expect(page).toHaveURL(/#photos$/);
  const { photos } = await (await page.request.get(`${path}/album/pictures`)).json();
  expect(photos.filter(({ starred }) => starred).map(({ id }) => id)).toEqual(ids.slice(3));
  await expect(page.locator('#photos img').first()).toHaveAttribute('src', new RegExp(ids[3]));
});

/** As a browser does when the download has outlasted the tap. */
function shareOnSecondTry() {
  let tries = 0;
  navigator.canShare = () => true;
  navigator.share = ({ files }) => {
    if (tries++ === 0) return Promise.reject(new DOMException('', 'NotAllowedError'));
    globalThis.sharedType = files[0].type;
    return Promise.resolve();
  };
}

function heldBack() {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  return { promise, resolve };
}

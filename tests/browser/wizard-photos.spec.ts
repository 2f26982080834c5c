import { halfOf, oversizedPng, svgFile } from '../support/photos';
import { touch } from './album-steps';
import { expect, open, signUp, test } from './fixtures';
import { button, next, photoFile } from './memorial-steps';

const choose = (page, files) => page.getByLabel('Choose photos').setInputFiles(files);
const photoFiles = (count) =>
  Promise.all(Array.from({ length: count }, (_, index) => photoFile(`photo${index}.jpg`)));
const notice = (page, text) => page.getByRole('alert').filter({ hasText: text });

test.beforeEach(async ({ page }) => {
  await signUp(page);
  await open(page, '/create');
  await page.getByLabel('Pet Name*').fill('Bella');
  await next(page);
});

test('each bad file is named, and the good ones in the batch are kept', async ({ page }) => {
  const good = await photoFile('good.jpg');
  await choose(page, [
    { name: 'logo.svg', mimeType: 'image/svg+xml', buffer: svgFile() },
    { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('Buy dog food') },
    { ...good, name: 'half.jpg', buffer: halfOf(good.buffer) },
    { name: 'vast.png', mimeType: 'image/png', buffer: await oversizedPng() },
    good,
  ]);
  await expect(page.getByAltText('good.jpg')).toBeVisible();
  await expect(notice(page, 'logo.svg is not an image file.')).toContainText('Invalid file type');
  await expect(notice(page, 'notes.jpg is not an image file.')).toBeVisible();
  await expect(notice(page, 'half.jpg is incomplete or damaged.')).toBeVisible();
  await expect(notice(page, 'vast.png is larger than 60 megapixels.')).toBeVisible();
});

test('a photo over 5MB is held back until "Add it anyway"', async ({ page }) => {
  await choose(page, [await photoFile('large.jpg', { width: 4000, height: 3000, noisy: true })]);
  await expect(notice(page, 'large.jpg exceeds the 5MB size limit.')).toContainText('File too large');
  await button(page, 'Add it anyway').click();
  await expect(page.getByAltText('large.jpg')).toBeVisible();
});

test('a batch that would pass ten is refused whole, and the picker is disabled at ten', async ({ page }) => {
  await choose(page, await photoFiles(11));
  await expect(notice(page, 'You can only upload up to 10 photos.')).toContainText('Too many photos');
  await choose(page, await photoFiles(10));
  await expect(page.getByText('10 photos added')).toBeVisible();
  await expect(page.getByLabel('Choose photos')).toBeDisabled();

  await button(page, 'Remove photo3.jpg').click();
  await expect(page.getByLabel('Choose photos')).toBeEnabled();
  await next(page, 3);
  await expect(page.getByRole('main').getByRole('img', { name: /^photo/ })).toHaveCount(4);
  await expect(page.getByText('+5 more')).toBeVisible();
});

test('a dropped photo shows progress, and can be retried after the connection fails', async ({ page }) => {
  let fail;
  await page.route('**/upload', (route) => (fail = () => route.abort()), { times: 1 });
  const bytes = [...(await photoFile('dropped.jpg')).buffer];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], 'dropped.jpg', { type: 'image/jpeg' }));
    return transfer;
  }, bytes);
  await page.getByLabel('Choose photos').dispatchEvent('drop', { dataTransfer });

  await expect(page.getByRole('progressbar', { name: 'Uploading dropped.jpg' })).toBeVisible();
  await expect.poll(() => fail).toBeTruthy();
  await fail();
  await button(page, 'Retry').click();
  await expect(page.getByAltText('dropped.jpg')).toBeVisible();
});

test('any photo can be the main one, and is framed by pinching and dragging', async ({ page }) => {
  await choose(page, await photoFiles(2));
  await button(page, /Use as main ?: photo1.jpg/).click();
  await expect(button(page, /Use as main ?: photo0.jpg/)).toBeVisible();
  await button(page, 'Frame the main photo').click();
  const box = await page.getByRole('application').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const apart = (distance) => [-distance, distance].map((side) => [x + side, y]);
  await touch(page, apart(30), apart(45), apart(60));
  await expect(page.getByRole('slider', { name: 'Zoom' })).toHaveValue('2');
  await touch(page, [[x - 150, y - 100]], [[x, y]], [[x + 150, y + 100]]);
  await button(page, 'Save frame').click();

  const framed = page.locator('.arch').getByAltText('photo1.jpg');
  await expect(framed).toHaveAttribute('style', /top: 0%;.* height: 200%/);
  await button(page, 'Frame the main photo').click();
  await button(page, 'Show the whole photo').click();
  await expect(framed).toHaveCount(0);
});

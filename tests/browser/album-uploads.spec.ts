import { makeZip, numberedPhotos } from '../support/zips';
import { memorialWithPhotos } from './album-steps';
import { expect, expectAccessible, open, phone, signUp, test } from './fixtures';
import { button, expectLoaded, next, photoFile } from './memorial-steps';

const choose = (page, files) => page.getByLabel('Add photos, videos or sound').setInputFiles(files);

test('a bad file and a duplicate are named, and the rest of the batch shows in the album', async ({
  page,
}) => {
  const { album } = await memorialWithPhotos(page, 0);
  await open(page, album);
  const [first, ...rest] = await Promise.all(['a.jpg', 'b.jpg', 'c.jpg'].map((name) => photoFile(name)));
  const notes = { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('Buy dog food') };
  await choose(page, [first, notes, ...rest, { ...first, name: 'again.jpg' }]);

  await expect(page.getByText('3 files added to the album.')).toBeVisible();
  await expect(page.getByRole('alert').filter({ hasText: 'notes.jpg' })).toBeVisible();
  await expect(page.getByText(/(again|a)\.jpg is already in this memorial/)).toBeVisible();
  await expectLoaded(page.getByAltText('Bella, photo 3 of 3'));
  await expectAccessible(page);
});

test('leaving during an upload asks first, and a cancelled file is not added', async ({ page }) => {
  const { album } = await memorialWithPhotos(page, 0);
  await open(page, album);
  await page.route('**/upload?album', () => undefined, { times: 1 });
  const sending = page.waitForRequest('**/upload?album');
  await choose(page, [await photoFile('slow.jpg')]);
  await sending;

  await page.getByRole('link', { name: 'Back to the memorial' }).click();
  await expect(page.getByRole('dialog')).toContainText('1 file has not arrived yet.');
  await expectAccessible(page);
  await button(page, 'Stay').click();
  const aborted = page.waitForEvent('requestfailed');
  await button(page, 'Cancel slow.jpg').click();
  await aborted;

  await choose(page, [await photoFile('quick.jpg')]);
  await expect(page.getByText('1 photo', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Back to the memorial' }).click();
  await expect(page).toHaveURL('/memorial/bella');
});

test('a large file resumes after its connection drops, without sending everything again', async ({
  page,
}) => {
  const { path, album } = await memorialWithPhotos(page, 0);
  const file = await photoFile('large.jpg', { width: 4200, height: 3200, noisy: true });
  const offsets = [];
  await page.route('**/uploads/*', (route) => {
    if (route.request().method() !== 'PATCH') return route.continue();
    offsets.push(Number(route.request().headers()['upload-offset']));
    return offsets.length === 2 ? route.abort('connectionreset') : route.continue();
  });
  await open(page, album);
  await choose(page, [file]);

  await expect(page.getByAltText('Bella, photo 1 of 1')).toBeVisible({ timeout: 60_000 });
  const part = 8 * 1024 * 1024;
  expect(offsets).toEqual([0, part, part]);
  const { photos } = await (await page.request.get(`${path}/album/pictures`)).json();
  expect((await (await page.request.get(`${photos[0].path}/original`)).body()).equals(file.buffer)).toBe(
    true,
  );
});

test('a zip shows its progress, goes on after a lost answer, and says what it added', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const { album } = await memorialWithPhotos(page, 0);
  const buffer = await makeZip({
    ...(await numberedPhotos(22)),
    'notes.jpg': 'Buy dog food',
    'a.json': '{}',
  });
  let release;
  const progressSeen = new Promise((resolve) => (release = resolve));
  let steps = 0;
  await page.route('**/uploads/*?steps', async (route) => {
    if (++steps !== 2) return route.continue();
    await progressSeen;
    await route.fetch();
    return route.abort('connectionreset');
  });
  await open(page, album);
  await choose(page, [{ name: 'takeout.zip', mimeType: 'application/zip', buffer }]);

  await expect(page.getByText(/Unpacking \d+ of 23/)).toBeVisible();
  release();
  await expect(page.getByText('22 files added from takeout.zip')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('alert').filter({ hasText: 'notes.jpg is not a photo' })).toBeVisible();
  await expectLoaded(page.getByAltText('Bella, photo 1 of 22'));
  await expectAccessible(page);
});

test('family add from a phone, and the owner sees what came from them', async ({ page, newPerson }) => {
  const { path, album } = await memorialWithPhotos(page, 1);
  const sharing = await page.request.post(`${path}/sharing`, { form: { intent: 'link', kind: 'family' } });
  const aunt = await newPerson(phone);
  await open(aunt, /\/invite\/[\w-]{32}/.exec(await sharing.text())[0]);
  await aunt.getByRole('link', { name: 'Add more photos of Bella' }).click();
  await choose(aunt, [await photoFile('aunt.jpg')]);
  await expectLoaded(aunt.getByAltText('Bella, photo 2 of 2'));
  await expect(aunt.getByRole('link', { name: 'Edit album' })).toBeHidden();

  await open(page, album);
  await page.getByRole('link', { name: 'Edit album' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'From family' })).toContainText('aunt.jpg');
});

test('the wizard offers to add too many photos to the album, and they are all there', async ({ page }) => {
  await signUp(page);
  await open(page, '/create');
  await page.getByLabel('Pet Name*').fill('Bella');
  await next(page);
  const files = await Promise.all(Array.from({ length: 14 }, (_, index) => photoFile(`${index}.jpg`)));
  await page.getByLabel('Choose photos').setInputFiles(files);
  await button(page, 'Add them all to the album').click();
  await expect(page.getByText('14 photos added')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByAltText(/^\d+\.jpg$/)).toHaveCount(12);
  await button(page, 'Choose from the album').click();
  await page.getByRole('dialog').getByRole('listitem').getByRole('button').nth(1).click();
  await expect(page.getByRole('button', { name: /^Use as main/ })).toHaveCount(11);
  await expect(page.getByRole('listitem').filter({ hasText: 'Main photo' }).getByRole('img')).toHaveAttribute(
    'alt',
    '1.jpg',
  );

  await next(page, 3);
  await expect(page.getByText('+10 more')).toBeVisible();
  await button(page, 'Publish Memorial').click();
  await page.getByRole('link', { name: 'See all 14 in the album' }).click();
  await expectLoaded(page.getByAltText('Bella, photo 14 of 14'));
});

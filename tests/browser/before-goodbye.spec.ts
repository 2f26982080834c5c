import { jpegPhoto } from '../support/photos';
import { findWordsOfDeath } from '../support/words-of-death';
import { memorialWithPhotos } from './album-steps';
import { expect, open, signUp, test } from './fixtures';
import { button, next, photoFile } from './memorial-steps';
import { checkScreen } from './screen-checks';

// Its calendar is a day ahead of the server's, or a day behind, whenever this runs.
const timezoneId = new Date().getUTCHours() >= 10 ? 'Pacific/Kiritimati' : 'Pacific/Pago_Pago';
test.use({ timezoneId });

test('an owner makes a page for a living pet, says goodbye, veils a photo and undoes it', async ({
  page,
}) => {
  await signUp(page);
  await open(page, '/create');
  const stillWithUs = page.getByRole('checkbox', { name: 'Still with us' });
  const passingDate = page.getByLabel('Passing Date');
  await page.getByLabel('Pet Name*').fill('Bella');
  await passingDate.fill('2099');
  await stillWithUs.check();
  await expect(passingDate).toBeHidden();
  await expect(page).toHaveTitle('Create a page');
  await stillWithUs.uncheck();
  await expect(passingDate).toHaveValue('2099');
  await button(page, 'Still with us').click();
  await expect(stillWithUs).toBeChecked();
  await next(page);

  const takenOn = new Date(Date.now() - 2 * 86_400_000).toISOString().slice(0, 19);
  const recent = { name: 'recent.jpg', mimeType: 'image/jpeg', buffer: await jpegPhoto({ takenOn }) };
  await page.getByLabel('Choose photos').setInputFiles(await photoFile('main.jpg'));
  await expect(page.getByAltText('main.jpg')).toBeVisible();
  await page.getByLabel('Choose photos').setInputFiles(recent);
  await expect(page.getByText('2 photos added')).toBeVisible();
  await next(page, 2);
  await expect(page.getByRole('radio', { name: /^Unlisted/ })).toBeChecked();
  await expect(page.getByLabel('Custom URL')).toHaveValue(/^bella-\w{10}$/);
  await next(page);
  await button(page, 'Publish Page').click();
  await page.waitForURL(/\/memorial\//);

  await open(page, `${new URL(page.url()).pathname}/edit/settings`);
  await page.getByRole('link', { name: 'When the day comes' }).click();
  await expect(passingDate).toHaveValue(
    new Date().toLocaleDateString('en-US', { timeZone: timezoneId, dateStyle: 'medium' }),
  );
  await checkScreen(page, 'The goodbye');
  await button(page, 'Say goodbye').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('We are so sorry about Bella');
  await checkScreen(page, 'After the goodbye');
  await button(page, 'Veil the checked photos').click();
  await expect(page.getByLabel('Tap to see: recent.jpg')).toBeVisible();

  await expect(button(page, 'Remove these veils')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Create Memorial' })).toHaveCount(0);
  await button(page, 'Undo the goodbye').click();
  await expect(page.getByText('With love for', { exact: true }).first()).toBeVisible();
});

test('a page that is open across the goodbye loses a veiled photo, and tells nothing until it is loaded again', async ({
  page: owner,
  newPerson,
}) => {
  const { path, ids } = await memorialWithPhotos(owner, 2);
  const post = (to, form) => owner.request.post(`${path}/${to}`, { form });
  await post('still-with-us', {});
  const visitor = await newPerson();
  await open(visitor, path);
  // From a page to work in, it is the router that shows it.
  await open(owner, `${path}/sharing`);
  await owner.getByRole('link', { name: 'Bella', exact: true }).click();
  const mainPhoto = (page) => page.locator('[data-part=header] img[src*=".webp"]');
  for (const page of [visitor, owner])
    await expect(mainPhoto(page)).toHaveAttribute('src', new RegExp(ids[0]));

  await post('goodbye', { intent: 'goodbye', passingDate: '2024' });
  await post('goodbye', { intent: 'veil', item: ids[0] });
  for (const page of [visitor, owner]) {
    await expect(mainPhoto(page)).toHaveAttribute('src', new RegExp(ids[1]));
    await expect(page.getByLabel('Tap to see: Bella, photo 2 of 2')).toBeVisible();
    expect(findWordsOfDeath(`${await page.title()} ${await page.locator('body').innerText()}`)).toEqual([]);
    await page.reload();
    await expect(page.getByText('In loving memory of', { exact: true }).first()).toBeVisible();
  }
});

test.describe('without scripts', { tag: '@thorough' }, () => {
  test.use({ javaScriptEnabled: false });

  test('the box puts the passing date away, and a future date offers it', async ({ page }) => {
    await page.goto('/create');
    await button(page, 'Continue without an account').click();
    await page.getByLabel('Pet Name*').fill('Bella');
    await page.getByLabel('Passing Date').fill('2099');
    await next(page);
    await button(page, 'Still with us').click();
    await expect(page.getByLabel('Passing Date')).toBeHidden();
    await page.getByRole('checkbox', { name: 'Still with us' }).uncheck();
    await expect(page.getByLabel('Passing Date')).toBeVisible();
  });
});

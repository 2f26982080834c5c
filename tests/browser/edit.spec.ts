import { memorialWithPhotos } from './album-steps';
import { expect, expectAccessible, hydrated, open, password, signUp, test, toast } from './fixtures';
import { button, photoFile, publishMemorial } from './memorial-steps';

test('every field, and the photos, can be edited', async ({ page }) => {
  await signUp(page);
  await open(page, await publishMemorial(page, { customUrl: 'bella' }));
  await page.getByRole('link', { name: 'Edit Memorial' }).click();
  await page.getByLabel('Pet Name*').fill('Bella Rose');
  await page.getByLabel('Pet Type').fill('Cat');
  await page.getByLabel('Birth Date').fill('2011');
  await page.getByLabel('Passing Date').fill('Jan 5, 2024');
  await page.getByLabel('Tribute').fill('New words.');
  await page.getByRole('radio', { name: 'Forest' }).check();
  await page.getByRole('radio', { name: 'Private' }).check();
  await page.getByLabel('Custom URL').fill('bella-rose');
  await page
    .getByLabel('Choose photos')
    .setInputFiles([await photoFile('one.jpg'), await photoFile('two.jpg', { width: 777 })]);
  await button(page, /Use as main ?: two.jpg/).click();
  await button(page, 'Remove one.jpg').click();
  await button(page, 'Remove photo').click();
  await expect(page.getByText('1 photo added')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Save Changes').click();

  await expect(page).toHaveURL('/memorial/bella-rose');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'forest');
  await expect(page.getByAltText('Photo of Bella Rose')).toHaveAttribute('width', '777');
  for (const text of ['New words.', '2011 – Jan 5, 2024', 'Cat', 'Private']) {
    await expect(page.getByText(text, { exact: true })).toBeVisible();
  }
  await page.getByRole('link', { name: 'Edit Memorial' }).click();
  await expect(page.getByRole('textbox', { name: 'Tribute' })).toHaveValue('New words.');
  await expect(page.getByText('We kept your unsaved changes')).toHaveCount(0);
});

test('saving from a stale second tab warns instead of overwriting', async ({ page }) => {
  await signUp(page);
  const path = await publishMemorial(page);
  const second = await page.context().newPage();
  await open(second, `${path}/edit`);
  await open(page, `${path}/edit`);
  await page.getByLabel('Tribute').fill('From the first tab.');
  await button(page, 'Save Changes').click();
  await expect(toast(page, 'Memorial Updated')).toBeVisible();

  await second.getByLabel('Tribute').fill('From the second tab.');
  await button(second, 'Save Changes').click();
  const warning = second.getByRole('alert').filter({ hasText: 'changed somewhere else' });
  await expect(warning).toContainText('From the first tab.');
  await expect(warning).toBeInViewport();
  await expect(second.getByLabel('Tribute')).toHaveValue('From the second tab.');
  await page.reload();
  await expect(page.getByText('From the first tab.')).toBeVisible();

  await button(second, 'Keep my version').click();
  await expect(second).toHaveURL('/memorial/bella');
  await expect(second.getByText('From the second tab.')).toBeVisible();
});

test('an edit survives a dropped connection and an expired sign-in', async ({ page }) => {
  const email = await signUp(page);
  await open(page, `${await publishMemorial(page)}/edit`);
  await page.getByLabel('Tribute').fill('Hard to write.');
  await page.context().setOffline(true);
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('alert').filter({ hasText: 'could not reach' })).toBeVisible();
  expect(await page.getByText('could not reach').count()).toBe(1);

  await page.context().setOffline(false);
  await page.context().clearCookies();
  await button(page, 'Save Changes').click();
  await page.getByRole('link', { name: 'Sign in again' }).click();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await button(page, 'Sign In').click();
  await expect(page.getByLabel('Tribute')).toHaveValue('Hard to write.');
  await button(page, 'Save Changes').click();
  await expect(page).toHaveURL('/memorial/bella');
  await expect(page.getByText('Hard to write.')).toBeVisible();
});

test('turning a public page unlisted warns about its old links, and can retire them', async ({
  page,
  newPerson,
}) => {
  await signUp(page);
  await open(page, `${await publishMemorial(page)}/edit`);
  await page.getByRole('radio', { name: 'Unlisted' }).check();
  await expect(page.getByText('Its old links still work')).toBeVisible();
  await page.getByLabel('Retire the old links').check();
  await button(page, 'Save Changes').click();
  await expect(page).toHaveURL(/\/memorial\/bella-[a-z0-9]{10}$/);

  const visitor = await newPerson();
  await open(visitor, '/memorial/bella');
  await expect(visitor.getByRole('alert').filter({ hasText: 'Memorial Not Found' })).toBeVisible();
});

test('each form keeps its own unsaved words, whatever is saved or discarded in another', async ({ page }) => {
  await signUp(page);
  const path = await publishMemorial(page);
  const box = (name) => page.getByRole('textbox', { name, exact: true });
  await open(page, `${path}/edit#story`);
  await box('Story').fill('Begun in the full form.');
  await open(page, `${path}/edit/favorites`);
  await box('Favorite toy').fill('A gray ball');

  await open(page, `${path}/edit/story`);
  await expect(page.getByText('You began some changes in another form')).toBeVisible();
  await box('Story').fill('A false start.');
  await open(page, `${path}/edit/story`);
  await expectAccessible(page);
  await button(page, 'Discard them').click();
  await button(page, 'Yes, discard').click();

  await open(page, `${path}/edit/tribute`);
  await box('Tribute').fill('New words.');
  await page.getByRole('link', { name: 'Cancel' }).click();
  await expect(page).toHaveURL(/#tribute$/);
  await page.goBack();
  await expect(box('Tribute')).toHaveValue('New words.');
  await button(page, 'Save Changes').click();
  await expect(page).toHaveURL('/memorial/bella#tribute');
  await expect(page.getByRole('main')).toContainText('New words.');
  await expect(page.getByRole('main')).not.toContainText(/Begun|gray ball|false start/);

  await open(page, `${path}/edit`);
  await expect(box('Story')).toHaveValue('Begun in the full form.');
  await expect(box('Tribute')).toHaveValue('New words.');
  await button(page, 'Save Changes').click();
  await expect(page).toHaveURL('/memorial/bella');
  await open(page, `${path}/edit/favorites`);
  await expect(box('Favorite toy')).toHaveValue('A gray ball');
});

test('one photo picked for the portrait becomes the main photo, and several do not', async ({ page }) => {
  const { path } = await memorialWithPhotos(page, 1);
  await open(page, path);
  await page.locator('a[href$="/edit/photo"]').click();
  await hydrated(page);
  await page.getByLabel('Choose photos').setInputFiles(await photoFile('new.jpg', { width: 777 }));
  await expect(button(page, /Use as main ?: 1.jpg/)).toBeVisible();
  await page.getByLabel('Choose photos').setInputFiles([await photoFile('a.jpg'), await photoFile('b.jpg')]);
  await page.getByRole('link', { name: 'Done' }).click();
  await expect(page.getByRole('img', { name: 'Photo of Bella' })).toHaveAttribute('width', '777');
});

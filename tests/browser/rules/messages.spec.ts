import { memorialWithPhotos } from '../album-steps';
import { expect, open, phone, signUp, test, toast } from '../fixtures';
import { button, memories, postMemory, publishMemorial } from '../memorial-steps';
import { beginAsGuest, draftSaved } from './steps';

const link = (page, name) => page.getByRole('link', { name, exact: true });

test('a tap with no signal, or while the site is away, keeps the page and says so', async ({ page }) => {
  await open(page, '/register');
  await page.getByLabel('Password', { exact: true }).fill('half a pass');
  for (const fail of [
    () => page.route('**/*.data*', (route) => route.abort()),
    () => page.route('**/*.data*', (route) => route.fulfill({ status: 502, body: 'Bad Gateway' })),
    () => page.context().setOffline(true),
  ]) {
    await fail();
    await page.getByRole('banner').getByRole('link', { name: 'Gallery' }).click();
    await toast(page, 'That did not load').click();
    await expect(page).toHaveURL('/register');
    await expect(page.getByLabel('Password', { exact: true })).toHaveValue('half a pass');
    await page.unrouteAll({ behavior: 'wait' });
  }
  await page.context().setOffline(false);
  await page.getByRole('banner').getByRole('link', { name: 'Gallery' }).click();
  await expect(page).toHaveURL('/gallery');
});

test('Save in the album also saves a changed position', async ({ page }) => {
  const { album, ids } = await memorialWithPhotos(page, 3);
  await open(page, `${album}?edit=${ids[2]}`);
  await page.getByLabel('Caption').fill('Asleep');
  await page.getByLabel('Position').fill('1');
  await button(page, 'Save').click();
  await expect(toast(page, 'Saved. Moved to position 1 of 3.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Edit album' }).getByRole('listitem').first()).toContainText(
    'Asleep',
  );
});

test('a second edit at a custom URL is no conflict, and a disabled Save says why beside itself', async ({
  newPerson,
}) => {
  const page = await newPerson(phone);
  await signUp(page);
  await publishMemorial(page, { customUrl: 'taken' });
  await publishMemorial(page, { customUrl: 'bella' });
  for (const date of ['2020-01-05', '2021-02-06']) {
    await open(page, '/memorial/bella/edit');
    await expect(page.getByText('We kept your unsaved changes')).toHaveCount(0);
    await page.getByLabel('Passing Date').fill(date);
    await button(page, 'Save Changes').click();
    await expect(page).toHaveURL('/memorial/bella');
  }

  await open(page, '/memorial/bella/edit');
  await page.getByLabel('Custom URL').fill("Zoë's Biscuit ");
  await page.getByLabel('Custom URL').blur();
  await expect(page.getByLabel('Custom URL')).toHaveValue('zoes-biscuit');
  await page.getByLabel('Custom URL').fill('taken');
  await page.getByLabel('Pet Name*').click();
  await expect(link(page, 'To save, choose an address that is free')).toBeInViewport();
  await expect(button(page, 'Save Changes')).toBeDisabled();
});

test('“Create Memorial” says whose draft it has opened, and offers a new one', async ({ page }) => {
  await beginAsGuest(page, 'Bella');
  await draftSaved(page);
  await link(page, 'Gallery').first().click();
  await expect(page).toHaveURL('/gallery');
  await link(page, 'Create Memorial').click();
  await expect(page.getByText('This is the draft that you began for Bella.')).toBeVisible();
  await link(page, 'Start one for another pet').click();
  await expect(page.getByLabel('Pet Name*')).toHaveValue('');
});

test('a memory of 300 line breaks fits on a screen', async ({ page }) => {
  await signUp(page);
  const path = await publishMemorial(page);
  await postMemory(page, path, 'Sam', `Good${'\n'.repeat(300)}girl`);
  await postMemory(page, path, 'Sam', 'a\n'.repeat(300));
  await open(page, path);
  await expect(memories(page)).toHaveCount(2);
  for (const card of await memories(page).all()) expect((await card.boundingBox()).height).toBeLessThan(844);
});

import { memorialWithPhotos } from './album-steps';
import { expect, open, password, phone, signUp, test, toast } from './fixtures';
import { button, next, photoFile } from './memorial-steps';
import { holdToasts } from './screen-checks';

/** The count is not retried, because a second copy in a toast would go away by itself. */
async function expectSaidOnce(page, words) {
  await expect(page.getByRole('alert').filter({ hasText: words })).toBeInViewport();
  expect(await page.getByText(words).count()).toBe(1);
}

test('a failed sign-in and an error from the last page are each said once', async ({ newPerson }) => {
  const page = await newPerson(phone);
  await open(page, '/update-password?token=old');
  await expectSaidOnce(page, 'Invalid request');
  await page.context().setOffline(true);
  await button(page, 'Sign In').click();
  await expectSaidOnce(page, 'could not reach');
});

test('a candle and an album that lose the connection say so once, in sight', async ({ newPerson }) => {
  const page = await newPerson(phone);
  const { path } = await memorialWithPhotos(page, 2);
  await open(page, path);
  await page.route('**/tributes', (route) => route.abort());
  await button(page, 'Light a candle').click();
  await expectSaidOnce(page, /could not (add|reach)/i);

  await open(page, `${path}/album`);
  await page.context().setOffline(true);
  await page.getByRole('link', { name: 'Edit album' }).click();
  await toast(page, 'could not reach').click();
  await page.context().setOffline(false);
  await page.getByRole('link', { name: 'Edit album' }).click();
  await page.getByRole('link', { name: 'Edit 1.jpg' }).click();
  await expect(button(page, 'Save')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.context().setOffline(true);
  await button(page, 'Save').click();
  await expectSaidOnce(page, 'could not reach');
});

test('a failed upload gets a toast only when its row is out of sight', async ({ page }) => {
  const { path } = await memorialWithPhotos(page, 1);
  await open(page, `${path}/edit`);
  const choose = page.getByLabel('Choose photos');
  const broken = { ...(await photoFile('broken.jpg')), buffer: Buffer.from('Not a picture') };
  await choose.setInputFiles(broken);
  await expect(toast(page, 'broken.jpg')).toBeVisible();
  await toast(page, 'broken.jpg').click();

  await choose.evaluate((input) => input.scrollIntoView({ block: 'center' }));
  await button(page, 'Dismiss').click();
  await choose.setInputFiles(broken);
  await expectSaidOnce(page, 'broken.jpg');
});

/** Holds the requests to a URL, and returns a function that drops them. */
async function holdThenDrop(page, url) {
  let drop;
  const dropped = new Promise((resolve) => (drop = resolve));
  await page.route(url, (route) =>
    route.request().method() === 'POST' ? dropped.then(() => route.abort()) : route.continue(),
  );
  return drop;
}

test('an upload that fails after its step of the wizard is still shown', async ({ page }) => {
  await signUp(page);
  await open(page, '/create');
  await page.getByLabel('Pet Name*').fill('Bella');
  await next(page);
  const drop = await holdThenDrop(page, '**/upload*');
  await page.getByLabel('Choose photos').setInputFiles(await photoFile('late.jpg'));
  await next(page);
  await page.getByRole('textbox', { name: 'Tribute' }).fill('Still writing.');
  drop();
  await expect(page.getByRole('alert').filter({ hasText: 'late.jpg' })).toBeVisible();
  await expect(button(page, 'Retry')).toBeVisible();
});

test('a caption that fails to save after its editor was left is still reported', async ({ page }) => {
  const { album, ids } = await memorialWithPhotos(page, 2);
  await open(page, album);
  await page.getByRole('link', { name: 'Edit album' }).click();
  await page.getByRole('link', { name: 'Edit 1.jpg' }).click();
  await expect(page).toHaveURL(new RegExp(ids[0]));
  const drop = await holdThenDrop(page, '**/album.data*');
  await page.getByLabel('Caption').fill('At the lake');
  await button(page, 'Save').click();
  await page.goBack();
  await page.getByRole('link', { name: 'Done' }).click();
  await expect(page.getByRole('link', { name: 'Edit album' })).toBeVisible();
  drop();
  await expectSaidOnce(page, 'not saved');
});

test('a wrong password is said once, and a swipe dismisses the welcome', async ({ newPerson }) => {
  const email = await signUp(await newPerson());
  const page = await newPerson(phone);
  await holdToasts(page);
  await open(page, '/login');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill('not this one');
  await button(page, 'Sign In').press('Enter');
  await expectSaidOnce(page, 'Invalid email');
  await page.getByLabel('Password', { exact: true }).fill(password);
  await button(page, 'Sign In').press('Enter');

  await toast(page, 'Welcome back').dispatchEvent('touchmove');
  await expect(toast(page, 'Welcome back')).toHaveCount(0);
});

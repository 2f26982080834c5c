import { memorialWithPhotos } from '../album-steps';
import { expect, hydrated, open, phone, signUp, test } from '../fixtures';
import { button, next, publishMemorial } from '../memorial-steps';

const back = (page) => page.evaluate(() => setTimeout(() => history.back()));

test('Back closes a photo, the slideshow, a menu and a dialog, and otherwise leaves the page', async ({
  newPerson,
}) => {
  const page = await newPerson(phone);
  const { path } = await memorialWithPhotos(page, 2);
  await page.request.post(`${path}/tributes`, {
    form: { intent: 'memory', name: 'Ann', text: 'Good girl.' },
  });
  await open(page, '/gallery');
  await open(page, path);

  for (const [opener, overlay] of [
    [page.getByRole('link', { name: 'Bella, photo 2 of 2' }), page.getByRole('dialog')],
    [button(page, 'Play slideshow'), page.getByRole('dialog')],
    [button(page, 'Delete'), page.getByRole('dialog')],
    [button(page, 'Share'), button(page, 'Copy link')],
    [button(page, 'Menu'), button(page, 'Sign out')],
  ]) {
    await opener.tap();
    await expect(overlay).toBeVisible();
    await expect.poll(() => page.evaluate(() => history.state?.overlay)).toBe(true);
    const top = await page.evaluate(() => scrollY);
    await back(page);
    await expect(overlay).toBeHidden();
    await expect(page).toHaveURL(path);
    expect(await page.evaluate(() => scrollY)).toBe(top);
  }

  await button(page, 'Delete').tap();
  await button(page, 'Cancel').tap();
  await button(page, 'Menu').tap();
  await page.getByRole('banner').getByRole('link', { name: 'Dashboard' }).tap();
  await expect(page).toHaveURL('/dashboard');
  await back(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bella');
  await back(page);
  await expect(page).toHaveURL('/gallery');
});

for (const [from, start] of [
  ['/', 'Start Your Tribute'],
  ['/dashboard', 'Start another memorial'],
]) {
  test(`after publishing, Back returns to ${from} and leaves no draft`, async ({ page }) => {
    if (from === '/dashboard') {
      await signUp(page);
      await publishMemorial(page);
    }
    await open(page, from);
    await page.getByRole('link', { name: start }).click();
    if (from === '/') {
      // A form that is sent before its scripts arrive cannot replace its entry in the history.
      await expect(page).toHaveURL(/\/login/);
      await hydrated(page);
      await button(page, 'Continue without an account').click();
    }
    await page.getByLabel('Pet Name*').fill('Max');
    await next(page, 3);
    await back(page);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tribute');
    await page.reload();
    await next(page, 2);
    await button(page, 'Publish Memorial').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Max');

    const sheet = page.getByRole('region', { name: 'Max’s page is ready' });
    await expect(sheet).toBeVisible();
    await back(page);
    await expect(sheet).toBeHidden();
    await back(page);
    await expect(page).toHaveURL(from);
    await open(page, '/dashboard');
    await expect(page.getByRole('heading', { name: 'Max' })).toBeVisible();
    await expect(page.getByText('Draft', { exact: true })).toHaveCount(0);
  });
}

test('after “Start over”, Back passes the old draft’s steps and saves nothing', async ({ page }) => {
  await signUp(page);
  await open(page, '/dashboard');
  await open(page, '/create');
  await page.getByLabel('Pet Name*').fill('Max');
  await next(page, 2);
  await button(page, 'Start over').click();
  await button(page, 'Delete this draft').click();
  await expect(page.getByLabel('Pet Name*')).toHaveValue('');

  await page.goBack();
  await hydrated(page);
  await back(page);
  await expect(page).toHaveURL('/dashboard');
  expect(await (await page.request.get('/dashboard')).text()).not.toContain('No name yet');
});

test('a menu that is closed by a tap on something else leaves no entry behind', async ({ newPerson }) => {
  const page = await newPerson(phone);
  await signUp(page);
  const path = await publishMemorial(page);
  await open(page, '/gallery');
  await open(page, path);
  await button(page, 'Menu').tap();
  await page.getByRole('contentinfo').getByRole('link', { name: 'Rainbow Bridge' }).tap();
  await expect(page).toHaveURL('/rainbow-bridge-poem');
  await back(page);
  await expect(page).toHaveURL(path);
  await back(page);
  await expect(page).toHaveURL('/gallery');
});

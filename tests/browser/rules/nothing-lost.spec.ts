import { memorialWithPhotos } from '../album-steps';
import { expect, hydrated, open, signUp, test, toast } from '../fixtures';
import { button, next, photoFile, publishMemorial } from '../memorial-steps';
import { beginAsGuest, countKeptFiles, draftSaved, openBeforeScripts, reopen } from './steps';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const box = (page, name) => page.getByRole('textbox', { name, exact: true });

test('words added to a tribute and a story before the scripts arrive are still there, and are saved', async ({
  page,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { tribute: 'First words.' });
  await page.request.post(`${path}/edit`, { form: { revision: '1', story: 'We met in May.' } });
  const letScriptsArrive = await openBeforeScripts(page, `${path}/edit`);
  await page.locator('summary', { hasText: 'Story' }).click();
  await box(page, 'Story').fill('We met in May. It rained.');
  await box(page, 'Tribute').fill('First words. And');
  await letScriptsArrive();
  await page.keyboard.type(' more.');

  await expect(page.getByText('22/1000 characters')).toBeVisible();
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('main')).toContainText(/First words\. And more\..*We met in May\. It rained\./);
});

test('a story outlasts Cancel and a closed tab, joins words typed before scripts, and can be discarded', async ({
  page,
}) => {
  await signUp(page);
  const path = await publishMemorial(page);
  const story = 'She loved the sea. '.repeat(211);
  await open(page, `${path}/edit#story`);
  await box(page, 'Story').fill(story);
  await link(page, 'Cancel').click();
  await expect(toast(page, 'kept on this device')).toBeVisible();

  const later = await reopen(page, path);
  const letScriptsArrive = await openBeforeScripts(later, `${path}/edit#story`);
  await box(later, 'Story').fill('And snow.');
  await letScriptsArrive();
  await expect(box(later, 'Story')).toHaveValue(`${story}\n\nAnd snow.`);
  await button(later, 'Discard them').click();
  await button(later, 'Yes, discard').click();
  await expect(box(later, 'Story')).toHaveValue('');
  await open(later, `${path}/edit#story`);
  await expect(box(later, 'Story')).toHaveValue('');
});

test('every other form keeps its words through a closed tab, until they are sent or someone signs out', async ({
  page: first,
}) => {
  const { path, album, ids } = await memorialWithPhotos(first, 1);
  let page = first;
  for (const [url, field, send] of [
    [`${album}?edit=${ids[0]}`, 'Caption', 'Save'],
    ['/account', 'Display name', 'Save details'],
    [`${path}/report`, 'Anything we should know (optional)', 'Send report'],
    [`${path}/print/card`, 'Message inside'],
    [path, 'Your memory'],
  ]) {
    await open(page, url);
    await box(page, field).fill(' Half a thought');
    if (send === 'Send report') await page.getByLabel('It is spam').check();
    page = await reopen(page, url);
    await expect(box(page, field)).toHaveValue(' Half a thought');
    if (!send) continue;
    await button(page, send).click();
    await expect(page.getByText(/^Saved|are saved|Thank you for/)).toBeVisible();
    await open(page, url);
    await expect(box(page, field)).not.toHaveValue(' Half a thought');
  }

  await page.getByLabel('Include photos').setInputFiles(await photoFile('lake.jpg'));
  await expect.poll(() => page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
  await expect.poll(() => countKeptFiles(page)).toBe(1);
  await expect(async () => {
    const other = await page.context().newPage();
    await open(other, path);
    await expect(other.getByRole('list', { name: 'Chosen photos' })).toContainText('lake.jpg', {
      timeout: 2000,
    });
  }).toPass();

  await button(page, 'Sign out').click();
  await expect(link(page, 'Sign in')).toBeVisible();
  await expect.poll(() => countKeptFiles(page)).toBe(0);
  await open(page, path);
  await expect(box(page, 'Your memory')).toHaveValue('');
});

test('“Forgot password?” keeps the typed address', async ({ page }) => {
  await open(page, '/login');
  await page.getByLabel('Email').fill('ann@example.com');
  await link(page, 'Forgot password?').click();
  await expect(button(page, 'Send Reset Link')).toBeVisible();
  await expect(page.getByLabel('Email')).toHaveValue('ann@example.com');
});

test('a quote and a theme from a guide join words that a lost signal left on the device', async ({
  page,
}) => {
  await beginAsGuest(page, 'Bella');
  await next(page, 2);
  await draftSaved(page);
  await page.route('**/create/draft', (route) => route.abort());
  await box(page, 'Tribute').fill('Typed offline.');
  await page.getByText('No connection').waitFor();

  await open(page, '/create?quote=Run%20free&theme=night');
  await expect(toast(page, 'Quote added')).toBeVisible();
  await expect(box(page, 'Tribute')).toHaveValue('Typed offline.\n\nRun free');
  await next(page);
  await expect(page.getByRole('radio', { name: 'Night' })).toBeChecked();
});

test('a guest is offered a way back in, and gets their words back after losing every cookie', async ({
  page,
}) => {
  await beginAsGuest(page, 'Bella');
  await next(page, 2);
  await page.getByText('Finishing later? Save your recovery link').click();
  await expect(page.getByText(/\/recover\//)).toBeVisible();
  await box(page, 'Tribute').fill('Before.');
  await draftSaved(page);

  await page.context().clearCookies();
  await box(page, 'Tribute').fill('Before. After.');
  await link(page, 'Sign in again').click();
  await hydrated(page);
  await button(page, 'Continue without an account').click();
  await expect(box(page, 'Tribute')).toHaveValue('Before. After.');
  await expect(page.getByText('We brought your words back')).toBeVisible();
  await draftSaved(page);

  await page.context().clearCookies();
  await open(page, page.url());
  await button(page, 'Continue without an account').click();
  await expect(box(page, 'Tribute')).toHaveValue('Before. After.');
});

test('a photo that finishes after the wizard was left and reopened appears, and one that never did is named', async ({
  page,
}) => {
  await beginAsGuest(page, 'Bella');
  await next(page);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/upload', (route) => held.then(() => route.continue()));
  await page.getByLabel('Choose photos').setInputFiles(await photoFile('slow.jpg'));
  await draftSaved(page);
  await link(page, 'Dashboard').click();
  await link(page, 'Continue').click();
  await expect(page.getByRole('progressbar', { name: 'Uploading slow.jpg' })).toBeAttached();
  release();
  await expect(page.getByRole('img', { name: 'slow.jpg' })).toBeVisible();

  await page.route('**/upload', () => undefined);
  await page.getByLabel('Choose photos').setInputFiles(await photoFile('lost.jpg'));
  await page.getByRole('progressbar').waitFor({ state: 'attached' });
  const later = await reopen(page, '/create');
  await expect(later.getByText(/closed before these had arrived: lost\.jpg/)).toBeVisible();
});

test('a draft that was discarded elsewhere does not come back unasked, or with dead photos', async ({
  page,
}) => {
  await beginAsGuest(page, 'Bella');
  await next(page);
  await page.getByLabel('Choose photos').setInputFiles(await photoFile('one.jpg'));
  await page.getByRole('img', { name: 'one.jpg' }).waitFor();
  await draftSaved(page);
  const id = new URL(page.url()).searchParams.get('draft');
  await page.request.post(`/memorial/${id}/delete`, { form: { intent: 'discard' } });

  await next(page);
  await expect(page.getByText('This draft was discarded somewhere else')).toBeVisible();
  expect(await (await page.request.get('/dashboard')).text()).not.toContain('Bella');
  await button(page, 'Keep these words as a new draft').click();
  await draftSaved(page);
  await button(page, 'Back').click();
  await expect(page.getByLabel('Choose photos')).toBeAttached();
  await expect(page.getByRole('img', { name: 'one.jpg' })).toHaveCount(0);
});

test('two edits to different fields are both kept, and a clash keeps all that is not in it', async ({
  page,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'public', tribute: 'First.' });
  await open(page, `${path}/edit#story`);
  await box(page, 'Tribute').fill('Mine.');
  await box(page, 'Story').fill('My story.');
  await page.request.post(`${path}/edit`, {
    form: { revision: '1', tribute: 'Theirs.', privacy: 'private' },
  });

  await button(page, 'Save Changes').click();
  await link(page, 'Load the newer version').click();
  await expect(box(page, 'Tribute')).toHaveValue('Theirs.');
  await expect(page.getByRole('definition').filter({ hasText: 'Mine.' })).toBeInViewport();
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('region', { name: 'For the owner' })).toContainText('Private');
  await expect(page.getByRole('main')).toContainText(/Theirs\..*My story\./);
});

test('a tab that is reloaded shows the words that another tab went on to write, and none after a sign-out', async ({
  page,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'public' });
  await open(page, path);
  await box(page, 'Your memory').fill('One line.');
  const other = await page.context().newPage();
  await open(other, path);
  await box(other, 'Your memory').fill('One line. And many more.');
  await open(page, path);
  await expect(box(page, 'Your memory')).toHaveValue('One line. And many more.');

  await button(other, 'Sign out').click();
  await expect(link(other, 'Sign in')).toBeVisible();
  await open(page, path);
  await box(page, 'Your name').fill('Bo');
  await expect(box(page, 'Your memory')).toHaveValue('');
});

test('the photo chosen for a keepsake outlasts a reload', async ({ page }) => {
  const { path, ids } = await memorialWithPhotos(page, 2);
  await open(page, `${path}/print/frame`);
  const second = page.locator(`[name=photo][value="${ids[1]}"]`);
  await page.locator('summary', { hasText: /photo/i }).click();
  await page.locator('label', { has: second }).click();
  await open(page, `${path}/print/frame`);
  await expect(second).toBeChecked();
});

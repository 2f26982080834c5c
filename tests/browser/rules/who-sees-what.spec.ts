import { runCommand } from '../../support/run-command';
import { memorialWithPhotos } from '../album-steps';
import { expect, expectAccessible, open, signUp, test } from '../fixtures';
import { button, memories, publishMemorial, writeMemory } from '../memorial-steps';

test('a private page says who can read the wall and the link, and opening it says what stays behind', async ({
  page,
  newPerson,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'private' });
  await open(page, path);
  await page.getByText('Write on the wall instead').click();
  await writeMemory(page, 'Ann', 'I should have known.');
  await expect(memories(page)).toContainText('Only for the owners');
  await button(page, 'Share').click();
  await expect(page.getByText('its link opens only for its owners')).toBeVisible();

  await open(page, `${path}/edit`);
  await page.getByRole('radio', { name: /^Unlisted/ }).check();
  const said = page.getByRole('group', { name: 'Privacy' });
  await expect(said).toContainText(
    /will wait for your approval.*1 memory stays with the owners.*Its old links still work/s,
    { useInnerText: true },
  );
  await expect(page.getByRole('radio', { name: 'Approve first' })).toBeChecked();
  await expectAccessible(page);
  await button(page, 'Save Changes').click();

  await expect(button(page, 'Let visitors see it')).toBeVisible();
  await page.getByLabel('Your memory').fill('A new one.');
  await expect(page.getByText('This stays with the owners')).toBeHidden();
  const visitor = await newPerson();
  await open(visitor, path);
  await expect(memories(visitor)).toHaveCount(0);
  await button(page, 'Let visitors see it').click();
  await expect(memories(visitor)).toContainText('I should have known.');
});

test('revoking a link says what its holder can still do, and offers to stop it', async ({
  page,
  newPerson,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'unlisted' });
  await open(page, `${path}/sharing`);
  await button(page, 'Make a family link').click();
  const relative = await newPerson();
  await open(relative, await page.getByLabel('Your family link').inputValue());
  await button(page, 'Revoke').click();
  await expect(page.getByRole('dialog')).toContainText('what they write still appears right away');
  await button(page, 'Yes, revoke').click();
  await expect(page.getByText('new memories now wait for approval')).toBeVisible();

  await writeMemory(relative, 'Rex', 'Still here.');
  await expect(memories(relative)).toContainText('Waiting for approval');
});

test('a veiled photo’s caption waits with it, and gentle mode covers a preview’s pages that have photos', async ({
  page,
}) => {
  const { path, album, ids } = await memorialWithPhotos(page, 2);
  for (const form of [{ intent: 'describe', caption: 'At the vet' }, { intent: 'veil' }])
    await page.request.post(album, { form: { ...form, item: ids[1] } });
  await open(page, path);
  await page.getByRole('link', { name: 'Bella, photo 1 of 2' }).click();
  const viewer = page.getByRole('dialog');
  await button(viewer, 'Next').click();
  await expect(viewer.getByText('2 of 2')).toBeVisible();
  expect(await viewer.ariaSnapshot()).not.toContain('At the vet');
  await viewer.getByText('Tap to see').filter({ visible: true }).click();
  await expect(viewer.getByText('At the vet')).toBeVisible();

  await page.evaluate(() => localStorage.setItem('pawlight.gentle', 'on'));
  await open(page, `${path}/print/card`);
  const photo = page.getByRole('region', { name: 'Preview' }).locator('img[src*="/pages/1"]');
  await expect(photo).toBeHidden();
  await expect(page.getByRole('img', { name: 'The inside of the card' })).toBeVisible();
  await page.getByLabel('Tap to see: Outside').click();
  await expect(photo).toBeVisible();
});

test('a photo that is taken down leaves open pages, albums and viewers, and nothing typed goes with it', async ({
  page: owner,
  newPerson,
  site,
}) => {
  const { path, album, ids } = await memorialWithPhotos(owner, 3);
  const [reader, browser, operator] = [await newPerson(), await newPerson(), await newPerson()];
  await open(reader, path);
  await reader.getByLabel('Your memory').fill('Half a thou');
  await open(browser, album);
  await browser.getByRole('link', { name: 'Bella, photo 1 of 3' }).click();
  await expect(browser.getByRole('dialog')).toBeVisible();
  await browser.evaluate(() => (window.wasNotReloaded = true));

  await signUp(operator);
  const { stdout: link } = await runCommand(['operator', 'add'], { ...site.settings, BASE_URL: site.url });
  await operator.request.post(link.trim());
  await operator.request.post('/admin', {
    form: { intent: 'take-down', subject: ids[0], reason: 'It breaks our terms.' },
  });
  for (const page of [reader, browser]) await expect(page.locator(`img[src*="${ids[0]}"]`)).toHaveCount(0);
  await expect(reader.getByLabel('Your memory')).toHaveValue('Half a thou');
  await expect(browser.getByText('2 photos')).toBeVisible();
  expect(await browser.evaluate(() => window.wasNotReloaded)).toBe(true);
});

test('after signing out, Back does not bring a private page back', async ({ page }) => {
  await signUp(page);
  await open(page, await publishMemorial(page, { privacy: 'private', tribute: 'I waited too long.' }));
  await page
    .locator('form[action="/logout"]')
    .first()
    .evaluate((form) => form.requestSubmit());
  await page.waitForURL('/');
  await page.goBack();
  await expect(page).toHaveURL('/');
  await expect(page.getByText('I waited too long.')).toHaveCount(0);
});

test('a memory that is answered late does not appear on the memorial opened since', async ({ page }) => {
  await signUp(page);
  await publishMemorial(page, { privacy: 'private' });
  await publishMemorial(page, { petName: 'Max', privacy: 'public' });
  const follow = (name) => page.getByRole('link', { name, exact: true }).click();
  await open(page, '/dashboard');
  await follow('Bella');
  await page.getByText('Write on the wall instead').click();
  const held = page.waitForRequest('**/tributes');
  let release;
  await page.route('**/tributes', (route) => (release = () => route.continue()), { times: 1 });
  await writeMemory(page, 'Ann', 'I waited too long.');
  const request = await held;
  await page.goBack();
  await follow('Max');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Max');
  await release();
  await (await request.response()).finished();
  await writeMemory(page, 'Ann', 'Good boy.');
  await expect(memories(page)).toHaveText([/Good boy/]);
});

test('a cancelled choice to show more is not saved with a later edit, and one to show less is kept whole', async ({
  page,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'private' });
  const choice = (name) => page.getByRole('radio', { name });
  await open(page, `${path}/edit#story`);
  await page.getByRole('textbox', { name: 'Story', exact: true }).fill('We met in May.');
  await choice(/^Public/).check();
  await expect(page.locator('[data-sticky-bar]')).toContainText('Saving makes this page public');
  await open(page, `${path}/edit`);
  await expect(page.getByText('Not saved yet: Story.')).toBeVisible();
  await expect(choice(/^Private/)).toBeChecked();

  const shared = await publishMemorial(page, { privacy: 'public' });
  await open(page, `${shared}/edit`);
  await choice(/^Unlisted/).check();
  await page.getByLabel('Retire the old links').check();
  await open(page, `${shared}/edit`);
  await expect(choice(/^Unlisted/)).toBeChecked();
  await expect(page.getByLabel('Retire the old links')).toBeChecked();
});

test('after loading a newer, private version, choosing Public says who will see what', async ({ page }) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'public', tribute: 'First.' });
  await open(page, `${path}/edit`);
  await page.getByRole('textbox', { name: 'Tribute', exact: true }).fill('Mine.');
  await page.request.post(`${path}/edit`, {
    form: { revision: '1', tribute: 'Theirs.', privacy: 'private' },
  });
  await button(page, 'Save Changes').click();
  await page.getByRole('link', { name: 'Load the newer version' }).click();
  await page.getByRole('radio', { name: /^Public/ }).check();
  await expect(page.getByText('Visitors will see your words').filter({ visible: true })).toHaveCount(1);
});

test('what an owner began for a private page or a draft is not given to the next person at the device', async ({
  page,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'private' });
  await open(page, path);
  await page.getByText('Write on the wall instead').click();
  await page.getByLabel('Your memory').fill('I waited too long.');
  await open(page, path);
  await expect(page.getByLabel('Your memory')).toBeVisible();
  await page.request.post('/dashboard', {
    form: { intent: 'privacy', memorial: path.split('/')[2], privacy: 'public' },
  });
  await open(page, '/create');
  await page.getByLabel('Pet Name*').fill('Max');
  await page.getByText('Draft saved').waitFor();
  const cookies = await page.context().cookies();

  await page.context().clearCookies();
  await open(page, page.url());
  await button(page, 'Continue without an account').click();
  await page.getByLabel('Pet Name*').pressSequentially('B');
  await page.getByText('Draft saved').waitFor();
  await expect(page.getByLabel('Pet Name*')).toHaveValue('B');
  await open(page, path);
  await page.getByLabel('Your name').fill('Bo');
  await expect(page.getByLabel('Your memory')).toHaveValue('');

  await page.context().addCookies(cookies);
  await open(page, path);
  await expect(page.getByLabel('Your memory')).toHaveValue('I waited too long.');
  await expect(page.getByText('This stays with the owners')).toBeVisible();
});

import { wizardForm } from '../support/memorials';
import { expect, expectAccessible, hydrated, open, phone, signUp, test } from './fixtures';

test('taps and a note outlast a lost signal and a reload, and a tap after midnight marks the new day', async ({
  newPerson,
}) => {
  const page = await newPerson({ ...phone, timezoneId: 'Pacific/Honolulu' });
  await signUp(page);
  const form = wizardForm({ intent: 'publish', stillWithUs: 'on', privacy: 'unlisted' });
  await page.request.post('/create', { form });
  await page.clock.setFixedTime('2025-03-11T09:58:00Z');
  await open(page, `/memorial/${form.draft}/good-days`);
  const mood = (name) => page.getByRole('button', { name, exact: true });
  const day = (name) => page.getByRole('link', { name, exact: true });
  const note = page.getByLabel('Note', { exact: true });

  let answer;
  const answering = new Promise((resolve) => (answer = resolve));
  await page.route('**/good-days/save', (route) => answering.then(() => route.continue()), { times: 1 });
  for (const name of ['Good', 'Hard', 'Mixed']) await mood(name).tap();
  answer();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await page.route('**/good-days/save', (route) => route.abort());
  await note.fill('Ate a little');
  await note.blur();
  await expect(page.getByRole('alert')).toContainText('Monday, March 10 is not saved yet');
  await page.unroute('**/good-days/save');
  await page.reload();
  await hydrated(page);
  await expect(note).toHaveValue('Ate a little');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await page.clock.setFixedTime('2025-03-11T10:02:00Z');
  await mood('Good').tap();
  await expect(note).toHaveValue('');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await open(page, `/memorial/${form.draft}/good-days?month=2025-03`);
  await expect(day('Tuesday, March 11. You: a good day.')).toBeVisible();
  await expectAccessible(page);

  await day('Tuesday, March 11. You: a good day.').press('ArrowLeft');
  await expect(day('Monday, March 10. You: a mixed day.')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(note).toHaveValue('Ate a little');
});

test('a note that one tab could not send outlasts a save in another, and its own closing', async ({
  page,
}) => {
  await signUp(page);
  const form = wizardForm({ intent: 'publish', stillWithUs: 'on', privacy: 'unlisted' });
  await page.request.post('/create', { form });
  const path = `/memorial/${form.draft}/good-days`;
  const offline = await page.context().newPage();
  for (const tab of [page, offline]) await open(tab, path);
  await offline.route('**/good-days/save', (route) => route.abort());
  await offline.getByLabel('Note', { exact: true }).fill('Ate a little');
  await expect(offline.getByRole('alert')).toContainText('is not saved yet');

  await page.getByRole('button', { name: 'Good', exact: true }).click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await offline.evaluate(() =>
    addEventListener('visibilitychange', (event) => event.stopPropagation(), true),
  );
  await offline.close();
  await open(page, path);
  await expect(page.getByLabel('Note', { exact: true })).toHaveValue('Ate a little');
});

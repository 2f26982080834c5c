import { halfOf, jpegPhoto } from '../../support/photos';
import { expect, hydrated, test } from '../fixtures';
import { button, photoFile } from '../memorial-steps';
import { checkScreen, narrow } from '../screen-checks';
import { openDesk } from './steps';

test('the form starts at the device’s day, outlasts a bad photo, a lost answer and a reload, and is gone after signing out', async ({
  newPerson,
}) => {
  // At any hour, one of these has a different day from the server's.
  const timezoneId = new Date().getUTCHours() < 11 ? 'Etc/GMT+12' : 'Pacific/Kiritimati';
  const page = await newPerson({ timezoneId });
  await openDesk(page);
  const [name, note, photo] = ['Pet’s name', 'Note from the team', /the photo|a photo/].map((label) =>
    page.getByLabel(label),
  );
  await expect(page.getByLabel('Date of passing')).toHaveValue(
    new Date().toLocaleDateString('en-US', { timeZone: timezoneId, dateStyle: 'medium' }),
  );

  await name.fill('Al');
  await note.fill('Al was loved. Always.');
  await name.fill('Alfie');
  await page.getByLabel('Another kind').selectOption('Rabbit');
  await photo.setInputFiles({ name: 'cut.jpg', mimeType: 'image/jpeg', buffer: halfOf(await jpegPhoto()) });
  await button(page, 'Make the page and card').press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'cut.jpg is incomplete' })).toBeVisible();

  await photo.setInputFiles(await photoFile('whole.jpg'));
  await page.route('**/practice/save', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Make the page and card').press('Enter');
  await expect(page.getByText('We could not reach')).toBeVisible();
  await page.reload();
  await hydrated(page);
  await expect(note).toHaveValue('Alfie was loved. Always.');
  await expect(page.getByLabel('Another kind')).toHaveValue('Rabbit');
  await expect(page.getByText('whole.jpg')).toBeVisible();
  await button(page, 'Make the page and card').press('Enter');
  await expect(page.getByText('The page and card for Alfie are ready.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Alfie' })).toHaveCount(1);

  await name.fill('Unsent');
  const isKept = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]).includes('Unsent'));
  expect(await isKept()).toBe(true);

  await page.getByRole('banner').getByText('Sign out').first().click();
  await expect.poll(isKept).toBe(false);
});

test(
  'at 320 pixels, axe finds nothing at the desk and nothing scrolls sideways',
  { tag: '@thorough' },
  async ({ newPerson }) => {
    const page = await newPerson({ ...narrow, reducedMotion: 'reduce' });
    await openDesk(page);
    await page.getByLabel('Pet’s name').fill('W'.repeat(80));
    await page.getByLabel('Add a photo').setInputFiles(await photoFile('IMG_0001.jpg'));
    await button(page, 'Make the page and card').press('Enter');
    await expect(button(page, 'Print this card')).toBeVisible();
    await button(page, 'Make the page and card').press('Enter');
    await expect(page.getByLabel('Pet’s name')).toHaveAttribute('aria-invalid', 'true');
    await checkScreen(page, 'The desk');

    await page.getByRole('link', { name: 'Sign or correct it' }).click();
    await page.getByLabel('Your name').fill('W'.repeat(80));
    await button(page, 'Add my line').press('Enter');
    await expect(page.getByText('Your line is on the card.')).toBeVisible();
    await page.getByText('Correct the details').click();
    await checkScreen(page, 'A page at the desk');
    await page.getByRole('link', { name: 'See the page' }).click();
    await expect(page.getByRole('region', { name: 'For staff' })).toBeVisible();
    await checkScreen(page, 'The page, as staff see it');
  },
);

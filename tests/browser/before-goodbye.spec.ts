import { jpegPhoto } from '../support/photos';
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

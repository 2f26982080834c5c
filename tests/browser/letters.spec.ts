import { expect, expectAccessible, open, signUp, test, toast } from './fixtures';
import { button, expectLoaded, photoFile, publishMemorial } from './memorial-steps';

const sheet = (page) => page.getByLabel('Your letter');
const keptOn = (page) => page.evaluate(() => JSON.stringify(localStorage));

test('a letter outlasts a lost signal and a closed tab, and a second tab never writes over it', async ({
  page,
}) => {
  const context = page.context();
  await signUp(page);
  const path = `${await publishMemorial(page)}/letters`;
  const closed = await context.newPage();
  await open(closed, path);
  await closed.route('**/letters/save', (route) => route.abort());
  await sheet(closed).fill('Dear Bella,');
  await expect(closed.getByRole('alert').filter({ hasText: 'kept on this device' })).toBeVisible();
  await closed.close();

  await open(page, path);
  await expect(sheet(page)).toHaveValue('Dear Bella,');
  await page.getByText('Draft saved').waitFor();
  expect(await keptOn(page)).not.toContain('Bella');

  const other = await context.newPage();
  await open(other, path);
  await sheet(other).fill('Dear Bella, from the other tab.');
  await button(other, 'Save letter').click();
  await expect(toast(other, 'Your letter is saved')).toBeVisible();
  await expect(sheet(other)).toHaveValue('');

  await page.bringToFront();
  await sheet(page).fill('Dear Bella, from this one.');
  await page.getByText('now a separate letter').waitFor();
  await button(page, 'Save letter').click();
  await expect(page.getByRole('region', { name: 'Earlier letters' }).getByRole('listitem')).toHaveText([
    /from this one/,
    /from the other tab/,
  ]);
});

test('prompts end, and words from an ended session wait for their own account until it signs out', async ({
  page,
}) => {
  const context = page.context();
  await signUp(page);
  const path = `${await publishMemorial(page)}/letters`;
  await open(page, path);
  const cookies = await context.cookies();
  await context.clearCookies();
  await sheet(page).fill('I waited too long.');
  await page.getByText('You have been signed out').waitFor();

  await page.getByText('Not sure how to begin?').click();
  await button(page, 'Prompts for guilt after euthanasia').click();
  for (let shown = 0; shown < 5; shown++) await button(page, 'Another prompt').press('Enter');
  await expect(page.getByText('That was the last prompt.')).toBeVisible();
  await page.locator('summary', { hasText: 'Someone to talk to' }).press('Enter');
  await expect(page.getByRole('link', { name: '0800 096 6606' })).toBeVisible();
  await expect(sheet(page)).toHaveValue('I waited too long.');
  await expectAccessible(page);

  await page.goto('about:blank');
  await context.addCookies(cookies);
  await page.route('**/letters/save', (route) => route.fulfill({ json: { outcome: 'too-fast' } }));
  await open(page, path);
  await expect(sheet(page)).toHaveValue('I waited too long.');
  await page.goto('/logout');
  await page.waitForURL('/');
  await expect.poll(() => keptOn(page)).not.toContain('waited');
});

test('a guest’s unsent words and photo follow them into an account, and signing out closes the letter', async ({
  page,
}) => {
  await page.request.post('/guest');
  const path = `${await publishMemorial(page)}/letters`;
  await open(page, path);
  await page.route('**/letters/{save,photo}', (route) => route.abort());
  await sheet(page).fill('Dear Bella,');
  await page.getByLabel('Add a photo').setInputFiles(await photoFile('bella.jpg'));
  await button(page, 'Try again').click();
  await page.getByText('The photo has not been sent yet').waitFor();
  await page.goto('about:blank');
  await page.unrouteAll();

  await signUp(page);
  await open(page, path);
  await expect(sheet(page)).toHaveValue('Dear Bella,');
  await expectLoaded(page.locator('#letter-form img'));
  await page.getByText('Draft saved').waitFor();

  await (await page.context().newPage()).goto('/logout');
  await page.waitForURL(/\/login/);
});

test('Save letter waits for the last dictated words', async ({ page }) => {
  await page.addInitScript(() => {
    window.SpeechRecognition = class {
      start() {
        this.onresult({ results: [[{ transcript: 'I miss' }]] });
      }
      stop() {
        setTimeout(() => {
          this.onresult?.({ results: [[{ transcript: 'I miss your snoring.' }]] });
          this.onend?.();
        }, 200);
      }
    };
  });
  await signUp(page);
  await open(page, `${await publishMemorial(page)}/letters`);
  await button(page, 'Dictate').click();
  await expect(sheet(page)).toHaveValue('I miss');
  await button(page, 'Save letter').click();
  await expect(page.getByRole('region', { name: 'Earlier letters' })).toContainText('I miss your snoring.');
  await expect(sheet(page)).toHaveValue('');
  await expect(button(page, 'Dictate')).toBeVisible();
});

test('Back returns to the words being copied, and a copy can be taken back from the letter later', async ({
  page,
}) => {
  await signUp(page);
  const path = `${await publishMemorial(page)}/letters`;

  await open(page, path);
  await page.getByLabel('Your letter').fill('I am sorry. You loved the rain.');
  await button(page, 'Save letter').click();
  await page.getByRole('region', { name: 'Earlier letters' }).getByRole('listitem').getByRole('link').click();
  await page.getByRole('link', { name: 'Copy to the page' }).click();
  const words = page.getByLabel('Words to copy');
  await words.fill('You loved the rain.');
  // On a slow signal, the page's data follows well after the reply.
  await page.route('**/copy.data*', async (route) => {
    if (route.request().method() === 'GET') await new Promise((resolve) => setTimeout(resolve, 400));
    await route.continue();
  });
  await button(page, 'See who will read them').click();
  await button(page, 'Copy these words').waitFor();
  await page.goBack();
  await expect(words).toHaveValue('You loved the rain.');
  await button(page, 'See who will read them').click();
  await button(page, 'Go back').click();
  await button(page, 'See who will read them').click();
  await button(page, 'Copy these words').click();
  await button(page, 'Undo').waitFor();

  await page.reload();
  await expect(button(page, 'Take these words off the page')).toBeVisible();
  await page.getByRole('link', { name: 'Your letter' }).click();
  await expect(page.getByRole('heading', { name: 'To Bella' })).toBeVisible();
  await button(page, 'Take these words off the page').click();
  await expect(page.getByText('The words are off the page again.')).toBeVisible();
  await expect(button(page, 'Take these words off the page')).toHaveCount(0);
});

import { expect, hydrated, open, password, signUp, test } from './fixtures';
import { button, next, photoFile, publishMemorial, slowPosts } from './memorial-steps';

const heading = (page) => page.getByRole('heading', { level: 1 });

async function begin(page, steps = 0, name = 'Bella') {
  const email = await signUp(page);
  await open(page, '/create');
  await page.getByLabel('Pet Name*').fill(name);
  await next(page, steps);
  return email;
}

test('progress goes back to any step, and forward only one step from a valid one', async ({ page }) => {
  await begin(page, 0, ' ');
  const progress = page.getByRole('navigation', { name: 'Progress' });
  await expect(button(page, 'Next')).toBeDisabled();
  await expect(button(progress, 'Photos')).toBeDisabled();

  await page.getByLabel('Pet Name*').fill('Bella');
  await expect(button(progress, 'Tribute')).toBeDisabled();
  await button(progress, 'Photos').click();
  await next(page, 3);
  await button(page, 'Edit Tribute').click();
  await expect(heading(page)).toHaveText('Tribute');
  await expect(heading(page)).toBeFocused();
  await button(progress, 'Pet Basics').click();
  await expect(page.getByLabel('Pet Name*')).toHaveValue('Bella');

  await page.goBack();
  await expect(heading(page)).toHaveText('Tribute');
});

test('all 53 pet types are offered, and can be searched by keyboard', async ({ page }) => {
  await begin(page);
  await page.getByLabel('Pet Type').click();
  await expect(page.getByRole('option')).toHaveCount(53);
  await expect(page.getByRole('option').nth(3)).toHaveText('Bird');
  await page.keyboard.type('axo');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Pet Type')).toHaveValue('Axolotl');
  await expect(heading(page)).toHaveText('Pet Basics');
});

test('a date is read back, an ambiguous one is asked about, and an impossible one is stopped', async ({
  page,
}) => {
  await begin(page);
  await page.getByLabel('Birth Date').fill('03/04/2020');
  await button(page, 'April 3, 2020').click();
  await expect(page.getByText('We read this as April 3, 2020.')).toBeVisible();

  await page.getByLabel('Passing Date').fill('2019');
  await next(page);
  await expect(page.getByLabel('Passing Date')).toHaveAccessibleDescription(/before the birth date/);
  await page.getByLabel('Passing Date').fill(String(new Date().getFullYear() + 2));
  await next(page);
  await expect(page.getByLabel('Passing Date')).toHaveAccessibleDescription(/in the future/);
  await expect(heading(page)).toHaveText('Pet Basics');
});

test('a prompt is added after a blank line, and a long tribute is kept whole but stopped', async ({
  page,
}) => {
  await begin(page, 2);
  await page.getByLabel('Tribute').fill('Our girl.');
  await page.getByRole('tab', { name: 'Memory Prompts' }).click();
  await expect(page.getByRole('tabpanel').getByRole('button')).toHaveCount(5);
  await button(page, 'What made Bella special?').click();
  await expect(button(page, 'What made Bella special?')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByLabel('Tribute')).toHaveValue('Our girl.\n\nWhat made Bella special?');

  await page.getByLabel('Tribute').fill('👩‍👩‍👧'.repeat(1001));
  await expect(page.getByText('1001/1000 characters')).toBeVisible();
  await next(page);
  await expect(page.getByLabel('Tribute')).toHaveAccessibleDescription(/shorten it by 1\./);

  await page.getByLabel('Tribute').fill('a'.repeat(1000));
  await next(page, 2);
  await expect(page.getByText(`${'a'.repeat(200)}…`, { exact: true })).toBeVisible();
});

test('dictation replaces only its own words', async ({ page }) => {
  await page.addInitScript(() => {
    window.SpeechRecognition = class {
      start() {
        window.say = (...phrases) =>
          this.onresult({ results: phrases.map((transcript) => [{ transcript }]) });
      }
      stop() {
        this.onend?.();
      }
    };
  });
  await begin(page, 2);
  const tribute = page.getByLabel('Tribute');
  await tribute.fill('Typed first.');
  await button(page, 'Dictate').click();
  await page.evaluate(() => window.say('she love'));
  await page.evaluate(() => window.say('She loved the sea'));
  await expect(tribute).toHaveValue('Typed first. She loved the sea');

  await tribute.fill('Typed first. She adored the sea.');
  await page.evaluate(() => window.say('She loved the sea', 'And snow.'));
  await button(page, 'Stop Recording').click();
  await button(page, 'Dictate').click();
  await page.evaluate(() => window.say('And us.'));
  await expect(tribute).toHaveValue('Typed first. She adored the sea. And snow. And us.');
});

test('Dictate is not offered by a browser that cannot listen', async ({ page }) => {
  await page.addInitScript(() => {
    delete window.SpeechRecognition;
    delete window.webkitSpeechRecognition;
  });
  await begin(page, 2);
  await expect(page.getByLabel('Tribute')).toBeVisible();
  await expect(button(page, 'Dictate')).toHaveCount(0);
});

test('the URL is suggested, tidied as it is typed, and blocks Next while it is taken', async ({
  page,
  newPerson,
}) => {
  const other = await newPerson();
  await signUp(other);
  await publishMemorial(other, { customUrl: 'bella' });

  await begin(page);
  await page.getByLabel('Passing Date').fill('2024');
  await next(page, 3);
  const url = page.getByLabel('Custom URL');
  await expect(url).toHaveValue('bella-2024');
  await page.getByRole('radio', { name: 'Unlisted' }).check();
  await expect(url).toHaveValue(/^bella-[a-z0-9]{10}$/);

  await url.fill('BELLA');
  await expect(page.getByText('This URL is already taken. Please choose another one.')).toBeVisible();
  await expect(button(page, 'Next')).toBeDisabled();
  await url.pressSequentially(' Rose!');
  await page.getByRole('radio', { name: 'Public' }).check();
  await expect(url).toHaveValue('bella-rose-');
  await expect(button(page, 'Next')).toBeEnabled();
});

test('someone who loses the race for a URL is told, and can choose another', async ({ page, newPerson }) => {
  await begin(page, 3);
  await expect(page.getByLabel('Custom URL')).toHaveValue('bella');
  await page.getByLabel('Custom URL').clear();
  await page.getByLabel('Custom URL').fill('bella');
  await expect(page.getByText('This URL is available.')).toBeVisible();
  await next(page);
  const other = await newPerson();
  await signUp(other);
  await publishMemorial(other, { customUrl: 'bella' });

  await button(page, 'Publish Memorial').click();
  await expect(page.getByText('URL Not Available')).toBeVisible();
  await expect(page.getByText('The custom URL "bella" is already taken.')).toBeVisible();
  await button(page, 'Choose a different URL').click();
  await page.getByLabel('Custom URL').fill('our-bella');
  await next(page);
  await button(page, 'Publish Memorial').click();
  await expect(heading(page)).toHaveText('Bella');
});

test('a suggestion that is taken while the draft waits gives way to the next', async ({
  page,
  newPerson,
}) => {
  await begin(page, 3);
  await expect(page.getByText('This URL is available.')).toBeVisible();
  const other = await newPerson();
  await signUp(other);
  await publishMemorial(other, { customUrl: 'bella' });

  await page.reload();
  await expect(page.getByLabel('Custom URL')).toHaveValue(/^bella-\d{4}$/);
  await expect(button(page, 'Next')).toBeEnabled();
});

test('a double click on Publish over a slow connection makes one memorial', async ({ page }) => {
  await begin(page, 4);
  await slowPosts(page);
  await button(page, 'Publish Memorial').dblclick();
  await expect(heading(page)).toHaveText('Bella');
  await open(page, '/dashboard');
  await expect(page.getByRole('article')).toHaveCount(1);
});

test('Publish with no connection keeps the wizard, and works when it is back', async ({ page }) => {
  await begin(page, 4);
  await page.context().setOffline(true);
  await button(page, 'Publish Memorial').click();
  await expect(
    page.getByRole('main').getByRole('alert').filter({ hasText: 'could not reach' }),
  ).toBeVisible();
  await page.context().setOffline(false);
  await button(page, 'Publish Memorial').click();
  await expect(heading(page)).toHaveText('Bella');
});

test('a reload at once after typing loses nothing, and another device finds the draft', async ({
  page,
  newPerson,
}) => {
  const email = await begin(page);
  await page.reload();
  await expect(page.getByLabel('Pet Name*')).toHaveValue('Bella');
  await next(page);
  await page.getByLabel('Choose photos').setInputFiles([await photoFile('beach.jpg')]);
  await expect(page.getByText('1 photo added')).toBeVisible();
  await next(page);
  await page.getByLabel('Tribute').fill('The last word counts.');
  await page.reload();
  await hydrated(page);
  await expect(page.getByLabel('Tribute')).toHaveValue('The last word counts.');
  await expect(page.getByText('Draft saved')).toBeVisible();

  const laptop = await newPerson();
  await laptop.request.post('/login', { form: { email, password } });
  await open(laptop, '/create');
  await expect(laptop.getByLabel('Tribute')).toHaveValue('The last word counts.');
  await button(laptop, 'Back').click();
  await expect(laptop.getByAltText('beach.jpg')).toBeVisible();
});

test('words typed after the sign-in expired are there after signing in again', async ({ page }) => {
  const email = await begin(page, 2);
  await expect(page.getByText('Draft saved')).toBeVisible();
  await page.context().clearCookies();
  await page.getByLabel('Tribute').fill('Written while signed out.');
  await page.getByRole('link', { name: 'Sign in again' }).click();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await button(page, 'Sign In').click();
  await expect(page.getByLabel('Tribute')).toHaveValue('Written while signed out.');
  await expect(page.getByText('Draft saved')).toBeVisible();
});

test('words typed before the scripts arrive are kept', async ({ page }) => {
  await signUp(page);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await page.goto('/create', { waitUntil: 'commit' });
  await page.getByLabel('Pet Name*').fill('Early');
  release();
  await hydrated(page);
  await next(page);
  await expect(page.getByText('look most like Early')).toBeVisible();
});

test('a stale second tab of the wizard warns before it overwrites', async ({ page }) => {
  await begin(page, 2);
  await expect(page.getByText('Draft saved')).toBeVisible();
  const second = await page.context().newPage();
  await open(second, '/create');
  await page.getByLabel('Tribute').fill('From the first tab.');
  await expect(page.getByText('Draft saved')).toBeVisible();

  await second.getByLabel('Tribute').fill('From the second tab.');
  await expect(second.getByText('This draft was changed somewhere else')).toBeVisible();
  await page.reload();
  await hydrated(page);
  await expect(page.getByLabel('Tribute')).toHaveValue('From the first tab.');

  await button(second, 'Keep this version').click();
  await expect(second.getByText('Draft saved')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Tribute')).toHaveValue('From the second tab.');
});

test('Start over returns to step 1 and the defaults', async ({ page }) => {
  await begin(page, 2);
  await button(page, 'Start over').click();
  await button(page, 'Delete this draft').click();
  await expect(page.getByLabel('Pet Name*')).toHaveValue('');
  await open(page, '/dashboard');
  await expect(page.getByRole('article')).toHaveCount(0);
});

test('Enter that confirms Japanese input does not move on', async ({ page }) => {
  await begin(page, 0, 'ポ');
  const keyboard = await page.context().newCDPSession(page);
  const enter = { type: 'keyDown', key: 'Enter', code: 'Enter', text: '\r' } as const;
  await keyboard.send('Input.imeSetComposition', { text: 'チ', selectionStart: 1, selectionEnd: 1 });
  await keyboard.send('Input.insertText', { text: 'チ' });
  // Safari's order: the composition has ended by the time the key arrives.
  await keyboard.send('Input.dispatchKeyEvent', { ...enter, windowsVirtualKeyCode: 229 });
  await expect(page.getByLabel('Pet Name*')).toHaveValue('ポチ');
  await expect(page.getByText('Draft saved')).toBeVisible();
  await expect(heading(page)).toHaveText('Pet Basics');

  await keyboard.send('Input.dispatchKeyEvent', { ...enter, windowsVirtualKeyCode: 13 });
  await expect(heading(page)).toHaveText('Photos');
});

import { contentPaths, readPage } from '../site/pages';
import { expect, expectAccessible, hydrated, open, password, signUp, test, toast } from './fixtures';
import { button, next } from './memorial-steps';
import { representativeGuidePaths } from './representative-guides';

const narrow = { viewport: { width: 320, height: 640 } };

test('every page reads fully without JavaScript, and fits a narrow phone', async ({ newPerson }) => {
  test.slow();
  const page = await newPerson({ ...narrow, javaScriptEnabled: false });
  const squash = (text) => text.replace(/\s/g, '').toLowerCase();
  for (const path of contentPaths) {
    const sent = readPage(await (await page.goto(path)).text());
    for (const fold of await page.locator('summary', { hasText: 'Other countries' }).all())
      await fold.click();
    const shown = squash(await page.locator('main').innerText());
    const passages = sent.texts('main :is(h1, h2, h3, .prose, .written, .prose-page p, .prose-page li)');
    expect(passages.length, path).toBeGreaterThan(10);
    expect(
      passages.filter((passage) => !shown.includes(squash(passage))),
      path,
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
  }

  await page.goto('/cat-memorial-quotes');
  await expect(button(page, 'Copy')).toHaveCount(0);
  await page.locator('summary', { hasText: 'On this page' }).click();
  await page.getByRole('link', { name: 'Choosing one' }).click();
  await expect(page.getByRole('heading', { name: 'Choosing one' })).toBeInViewport();
  await page.getByText('Would you say it?').click();
  await expect(page.getByRole('checkbox', { name: 'Would you say it?' })).toBeChecked();
});

test('axe finds nothing on any kind of page or block, on a phone', async ({ newPerson }) => {
  test.slow();
  await scan(await newPerson(narrow), ['/resources', '/privacy', ...(await representativeGuidePaths())]);
});

for (const [screen, options] of Object.entries({ phone: narrow, desktop: {} })) {
  test(`axe finds nothing on any page, on a ${screen}`, { tag: '@slow' }, async ({ newPerson }) => {
    test.setTimeout(600_000);
    await scan(await newPerson(options), contentPaths);
  });
}

async function scan(page, paths) {
  for (const path of paths) {
    await test.step(path, async () => {
      await open(page, path);
      await expectAccessible(page);
    });
  }
}

test('a quote and the poem can be copied', async ({ newPerson }) => {
  const page = await newPerson({ permissions: ['clipboard-read', 'clipboard-write'] });
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await open(page, '/cat-memorial-quotes');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'In for the night.' })
    .getByRole('button', { name: 'Copy' })
    .click();
  await expect(toast(page, 'Copied')).toBeVisible();
  expect(await copied()).toBe('In for the night.');

  await page.getByRole('contentinfo').getByRole('link', { name: 'Rainbow Bridge' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'sky');
  await button(page, 'Copy').first().click();
  await expect.poll(copied).toMatch(/^The Colors Held\n\nYou never liked to wet your feet,\n.*— Pawlight$/s);
});

test('a quote and a theme each reach the wizard through sign-in', async ({ newPerson }) => {
  async function chooseAndSignIn(path, choice) {
    const email = await signUp(await newPerson());
    const page = await newPerson();
    await open(page, path);
    await choice(page).click();
    await hydrated(page);
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password', { exact: true }).fill(password);
    await button(page, 'Sign In').click();
    await page.getByLabel('Pet Name*').fill('Bella');
    return page;
  }

  const quoted = await chooseAndSignIn('/cat-memorial-quotes', (page) =>
    page
      .getByRole('listitem')
      .filter({ hasText: 'All nine, well lived.' })
      .getByRole('link', { name: 'Use in my memorial' }),
  );
  await next(quoted, 2);
  await expect(quoted.getByLabel('Tribute')).toHaveValue('All nine, well lived.');

  const themed = await chooseAndSignIn('/pet-memorial-templates', (page) =>
    page.getByRole('link', { name: 'Use Forest' }),
  );
  await next(themed, 3);
  await expect(themed.getByRole('radio', { name: 'Forest' })).toBeChecked();
});

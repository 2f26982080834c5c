import { expect, expectAccessible, open, phone, signUp, test } from './fixtures';
import { button, expectLoaded, memories, next, writeMemory } from './memorial-steps';

test('the landing page has its eight sections in order', async ({ page }) => {
  await open(page, '/');
  const sections = page.locator('main > div > *');
  await expect(sections).toContainText([
    'Start Your Tribute',
    /Enter pet details.*Upload photos.*Write your tribute.*Choose a design.*Share the page/,
    'An example testimonial',
    /Pet Memorial Examples.*Cat.*Sample.*Bella.*Jun 2, 2008 – Nov 18, 2023/,
    'Everything is included',
    'Frequently asked questions',
    'Create My Memorial',
    'Pet loss resources',
  ]);
  await expect(sections).toHaveCount(8);
  await expect(page.locator('.theme-night').getByRole('link')).toHaveAttribute(
    'href',
    '/sample-memorial/sample-bella',
  );
  const data = await page.locator('script[type="application/ld+json"]').allTextContents();
  expect(JSON.parse(data[0]).offers).toMatchObject({ price: '0', priceCurrency: 'USD' });
  await expectAccessible(page);
});

test('one of the four questions is open at a time, and it can be closed', async ({ page }) => {
  await open(page, '/');
  const questions = page.locator('main summary');
  const opened = page.locator('main details[open]');
  await expect(questions).toHaveCount(4);
  await questions.nth(0).click();
  await questions.nth(2).click();
  await expect(opened).toContainText(['It is permanent.']);
  await expect(opened).toHaveCount(1);
  await questions.nth(2).click();
  await expect(opened).toHaveCount(0);
});

test('each sample is a whole memorial, labelled as a sample', async ({ newPerson }) => {
  const page = await newPerson(phone);
  for (const [name, theme] of Object.entries({ Bella: 'night', Max: 'sunset', Buddy: 'forest' })) {
    await open(page, `/sample-memorial/sample-${name.toLowerCase()}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    await expect(page.getByText('everyone here are invented')).toBeVisible();
    await expect(page.getByText('Favorite toy')).toBeVisible();
    await expectLoaded(page.getByRole('region', { name: 'Photos' }).getByRole('img').nth(3));
    await expect(page.getByRole('link', { name: 'Create Your Own Memorial' })).toHaveAttribute(
      'href',
      '/register',
    );
    await expectAccessible(page);
  }
});

test('a candle and a memory on a sample work on the page, and send nothing', async ({ page }) => {
  await open(page, '/sample/sample-max');
  await expect(page).toHaveURL('/sample-memorial/sample-max');
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await button(page, 'Light a candle').click();
  await expect(page.getByText('49 candles')).toBeVisible();
  await page.getByLabel('Name on your candle').fill('Joan');
  await button(page, 'Add my name').click();
  await page.getByText('See everyone’s').click();
  await expect(page.locator('.lights')).not.toContainText('Joan');
  await button(page, 'Remove my name').click();
  await button(page, 'Yes, remove').click();
  await expect(page.getByText('Joan')).toHaveCount(0);
  await writeMemory(page, 'Sam', 'Only trying.');
  await expect(memories(page).first()).toContainText('Only trying.');
  await page.reload();
  await expect(page.getByText('48 candles')).toBeVisible();
  expect(posts).toEqual([]);

  await open(page, '/sample-memorial/sample-rex');
  await expect(page).toHaveURL('/');
});

test('a quote joins what is already written, once, and a chosen theme can still be changed', async ({
  page,
}) => {
  await signUp(page);
  await open(page, '/create?theme=forest');
  await page.getByLabel('Pet Name*').fill('Bella');
  await next(page, 2);
  await page.getByLabel('Tribute').fill('My own words.');
  await next(page);
  await expect(page.getByRole('radio', { name: 'Forest' })).toBeChecked();
  await page.getByRole('radio', { name: 'Night' }).check();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Night' })).toBeChecked();
  await expect(page.getByText('Draft saved')).toBeVisible();

  await open(page, '/create?quote=A borrowed line.');
  await expect(page).toHaveURL(/draft=/);
  await page.reload();
  await button(page, 'Back').click();
  await expect(page.getByLabel('Tribute')).toHaveValue('My own words.\n\nA borrowed line.');
});

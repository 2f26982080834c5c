import { expect, expectAccessible, hydrated, open, phone, signUp, test } from './fixtures';
import { button, next, publishMemorial } from './memorial-steps';

const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

test('someone who writes no tribute makes a page from one-line answers', async ({ newPerson }) => {
  const page = await newPerson(phone);
  await signUp(page);
  await open(page, '/create');
  await page.getByLabel('Pet Name*').fill('Pip');
  await next(page, 2);
  await expect(page.getByRole('tab')).toHaveCount(2);
  await page.getByText('Before I Forget').click();
  await page.getByLabel('What we really called Pip').fill('Pipsqueak');
  await page.keyboard.press('Enter');
  await page.keyboard.type('From a book');
  await page.reload();
  await hydrated(page);
  await expect(page.getByLabel('How Pip came by that name')).toHaveValue('From a book');
  await expectAccessible(page);

  await next(page);
  await unfold(page, 'Parts of the page');
  await page.getByLabel('Show the wall of memories').uncheck();
  await next(page);
  await button(page, 'Publish Memorial').click();
  await expect(page.getByRole('region', { name: 'Before I Forget' })).toContainText('Pipsqueak');
  await expect(page.getByText('hidden from visitors: Tribute Wall')).toBeVisible();
  await expect(page.getByLabel('Your memory')).toHaveCount(0);
  await expectAccessible(page);
});

test('the story and milestones outlast a reload and a dropped connection', async ({ page }) => {
  await signUp(page);
  const path = await publishMemorial(page, { birthDate: '2010-03-12', theme: 'night' });
  await open(page, path);
  await page.getByRole('link', { name: 'Tell the story of Bella' }).click();
  await expect(page.getByLabel('Story')).toBeInViewport();
  await expect(page.getByLabel('Tribute')).toHaveCount(0);
  await open(page, `${path}/edit#story`);

  await page.getByLabel('Story').fill(`${'She ran to the gate. '.repeat(200)}\n\nThe very end.`);
  for (const title of ['Favorite things', 'Milestones']) await unfold(page, title);
  await page.getByLabel('Favorite toy').fill('A gray ball');
  await page.getByLabel('The day they came home').fill('May 8, 2010');
  for (const title of ['A mistake', 'First swim']) await page.getByLabel('What happened').last().fill(title);
  await button(page, 'Remove Milestone 1').click();
  await page.reload();
  await hydrated(page);
  await expect(page.getByLabel('What happened').first()).toHaveValue('First swim');

  await button(page, 'Save Changes').click();
  await expect(page.getByText('Please say when.')).toBeVisible();
  await expect(page.getByLabel('When', { exact: true }).first()).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type('03/04/2012');
  await button(page, 'April 3, 2012').click();

  await page.context().setOffline(true);
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('alert').getByText('Error', { exact: true })).toBeVisible();
  await page.context().setOffline(false);
  await button(page, 'Save Changes').click();

  await expect(page.getByRole('region', { name: 'Timeline' }).getByRole('listitem')).toHaveText([
    /Bella was born/,
    /8 weeks old.*Bella came home/,
    /2 years.*First swim/,
  ]);
  await expect(page.getByText('A gray ball')).toBeVisible();
  await expect(page.getByText('The very end.')).toBeHidden();
  await page.getByText('Read the rest').click();
  await expect(page.getByText('The very end.')).toBeVisible();
  await expectAccessible(page);
});

test('without scripts, a milestone is added and a part is switched off', async ({ newPerson }) => {
  const page = await newPerson({ javaScriptEnabled: false });
  await signUp(page);
  await page.goto(`${await publishMemorial(page)}/edit#milestones`);
  for (const title of ['Favorite things', 'Parts of the page']) await unfold(page, title);
  await page.getByLabel('What happened').fill('First swim');
  await page.getByLabel('When', { exact: true }).fill('2012');
  await page.getByLabel('Favorite toy').fill('A gray ball');
  await page.getByLabel('Show Favorites').uncheck();
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText('First swim');
  await expect(page.getByText('A gray ball')).toHaveCount(0);
});

test('a picture on the timeline of a sample opens, on the narrowest phone', async ({ newPerson }) => {
  const page = await newPerson({ ...phone, viewport: { width: 360, height: 740 } });
  await open(page, '/sample-memorial/sample-max');
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole('region', { name: 'Timeline' }).getByRole('link').first().click();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'Max, 3 months old' })).toBeVisible();
});

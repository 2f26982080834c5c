import { expect, hydrated, open, password, signUp, test } from './fixtures';
import { button, publishMemorial } from './memorial-steps';

test('"yesterday" is the day where the person is, and stays that day', async ({ newPerson }) => {
  // It is still January 9 in Honolulu.
  const page = await newPerson({ timezoneId: 'Pacific/Honolulu' });
  await page.clock.setFixedTime(new Date('2024-01-10T05:00:00Z'));
  await signUp(page);
  await open(page, '/create');
  await page.getByLabel('Pet Name*').fill('Bella');
  await page.getByLabel('Birth Date').fill('1er mars 2015');
  await expect(page.getByText('We read this as March 1, 2015.')).toBeVisible();
  const passing = page.getByLabel('Passing Date');
  await passing.pressSequentially('yesterday evening');
  await expect(passing).toHaveValue('yesterday evening');
  await expect(page.getByText('We read this as January 8, 2024.')).toBeVisible();

  await page.clock.setFixedTime(new Date('2024-01-12T05:00:00Z'));
  await page.reload();
  await hydrated(page);
  await expect(passing).toHaveValue('Jan 8, 2024');

  const path = await publishMemorial(page);
  await open(page, `${path}/edit`);
  const tribute = page.getByLabel('Tribute', { exact: true });
  await tribute.fill('She was the\vbest dog\n\uf0b7 Walks');
  await expect(tribute).toHaveValue('She was the\nbest dog\n• Walks');
  await passing.fill('last Friday');
  await passing.press('Enter');
  await expect(page.getByText('Your changes are saved.').first()).toBeVisible();
  await open(page, `${path}/edit`);
  await expect(passing).toHaveValue('Jan 5, 2024');
});

test('an address with an ampersand and a German domain is one account in every spelling', async ({
  page,
  newPerson,
}) => {
  const email = 'tom&sue@müller-straße.example';
  await open(page, '/register');
  await page.getByLabel('Email').pressSequentially(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByLabel('Confirm Password').fill(password);
  await button(page, 'Create Account').click();
  await expect(page).toHaveURL('/dashboard');

  const other = await newPerson();
  await other.request.post('/login', { form: { email, password } });
  await open(other, '/account');
  await expect(other.getByText(email, { exact: true })).toBeVisible();
});

import { expect, expectAccessible, hydrated, open, phone, signUp, test } from './fixtures';
import { button, publishMemorial } from './memorial-steps';

test('a friend’s note survives a reload, and their code gives the page to a family with no account', async ({
  page,
  newPerson,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'unlisted' });
  await open(page, `${path}/hand-over`);
  await page.getByRole('textbox', { name: /note/i }).fill('She was loved next door too.');
  await page.reload();
  await hydrated(page);
  await expect(page.getByRole('textbox', { name: /note/i })).toHaveValue('She was loved next door too.');
  await button(page, 'Make a handover link').click();
  await expect(page.getByLabel('Your handover link')).toHaveValue(/\/handover\/[\w-]{32}$/);
  await expectAccessible(page);
  const code = await page.getByText(/^\w{4}-\w{4}-\w{4}$/).innerText();

  const family = await newPerson(phone);
  await open(family, '/handover');
  await family.getByRole('textbox').fill(code.toLowerCase().replaceAll('-', ' '));
  await family.keyboard.press('Enter');
  await expect(family.getByText('She was loved next door too.')).toBeVisible();
  await expectAccessible(family);
  await button(family, 'Accept this memorial').click();
  await expect(family.getByRole('region', { name: 'For the owner' })).toBeVisible();

  await page.reload();
  await expect(page).toHaveURL('/dashboard');
  await expect(page.getByRole('main')).toContainText('accepted');
});

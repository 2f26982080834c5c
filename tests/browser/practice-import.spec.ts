import { expect, open, signUp, test } from './fixtures';

test(
  'a file is chosen once, and corrections keep what was unticked',
  { tag: '@thorough' },
  async ({ page }) => {
    await signUp(page);
    const practice = {
      intent: 'set-up',
      name: 'Willow Lane',
      contact: '555 0142',
      wording: 'We are so sorry.',
    };
    await page.request.post('/practice', { form: practice });
    await open(page, '/practice/import');

    const csv = 'Owner;Pet;DOD\nOkonkwo;Bella;03/04/2024\nOkonkwo;Pip;02/04/2024\nOkonkwo;Olive;01/02/2021';
    await page
      .getByLabel('CSV file')
      .setInputFiles({ name: 'pets.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
    await page.getByLabel('April 3, 2024').check();
    await page.getByLabel('Pip').uncheck();
    await page.getByLabel('Start from').fill('2020');
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Olive')).toBeChecked();
    await expect(page.getByLabel('Start from')).toBeFocused();

    await page.getByRole('button', { name: 'Make 2 pages' }).click();
    await expect(page.getByRole('heading', { name: '2 pages made' })).toBeFocused();
    expect(
      await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state])),
    ).not.toContain('Okonkwo');
  },
);

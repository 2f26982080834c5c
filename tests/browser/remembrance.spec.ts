import { expect, expectAccessible, open, signUp, test, toast } from './fixtures';
import { button, publishMemorial } from './memorial-steps';

test("an owner asks for a reminder in their own time zone, and the page marks the day by each visitor's calendar", async ({
  newPerson,
}) => {
  const owner = await newPerson({ timezoneId: 'Pacific/Auckland' });
  await signUp(owner);
  const path = await publishMemorial(owner, { birthDate: '2010-03-12', passingDate: '2024-01-05' });
  await open(owner, `${path}/keepsakes`);
  await expect(owner.getByLabel('Your time zone')).toHaveValue('Pacific/Auckland');
  await owner.getByLabel('Email me on the anniversary').check();
  await button(owner, 'Save reminders').click();
  await expect(toast(owner, 'Reminders saved')).toBeVisible();
  await owner.reload();
  await expect(owner.getByLabel('Email me on the anniversary')).toBeChecked();
  await expect(owner.getByLabel('Email me on the birthday')).not.toBeChecked();
  await expectAccessible(owner);

  for (const [page, count] of [
    [owner, 1],
    [await newPerson({ timezoneId: 'America/Chicago' }), 0],
  ]) {
    await page.clock.setFixedTime('2030-01-04T22:00:00Z');
    await open(page, path);
    await expect(page.getByText('Today we remember Bella, 6 years on.')).toHaveCount(count);
  }
});

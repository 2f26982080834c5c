import { expect, expectAccessible, hydrated, open, phone, signUp, test } from './fixtures';
import { button, publishMemorial } from './memorial-steps';

const lights = (page) => page.getByRole('region', { name: 'Lights for Bella' });
const flame = (page) => button(page, 'Light a candle').locator('[data-flame]');

test('a candle catches at one tap, and its name reaches others live once the family has read it', async ({
  page: owner,
  newPerson,
}) => {
  await signUp(owner);
  const path = await publishMemorial(owner, { privacy: 'public' });
  const [june, theo] = [
    await newPerson({ ...phone, viewport: { width: 360, height: 560 } }),
    await newPerson(),
  ];
  for (const person of [owner, june, theo]) await open(person, path);

  await expect(flame(june)).toHaveCSS('opacity', '0');
  await button(june, 'Light a candle').click();
  await expect(flame(june)).toHaveCSS('opacity', '1');
  await expect(june.getByRole('heading', { name: 'Your candle is lit' })).toBeInViewport({ ratio: 1 });
  await expect(lights(theo)).toContainText('Lit once');
  await expect(flame(theo)).toHaveCSS('opacity', '0');

  await june.getByLabel('Name on your candle').fill('June');
  await june.getByLabel('A line').fill('Run on, good girl.');
  await june.reload();
  await hydrated(june);
  await expect(flame(june)).toHaveCSS('opacity', '1');
  await expect(lights(june).getByText('You', { exact: true })).toBeVisible();
  await expectAccessible(june);
  await button(june, 'Add my name').click();
  await expect(june.getByText('Others will see your name once the family has read it')).toBeVisible();

  await owner.getByRole('link', { name: '1 name to read' }).click();
  await expect(lights(theo)).not.toContainText('June');
  await button(owner, 'Approve').click();
  await expect(lights(theo).getByRole('listitem').first()).toHaveText('June lit a candle');
  await theo.getByText('See everyone’s').click();
  await expect(theo.getByRole('list', { name: 'Everyone’s' })).toContainText('Run on, good girl.');

  await button(june, 'Remove my name').click();
  await button(june, 'Yes, remove').click();
  await expect(lights(theo)).not.toContainText('June');
  await expect(june.getByText('Others will see your name')).toHaveCount(0);
  await expect(theo.getByText('1 candle', { exact: true })).toBeVisible();
});

import { expect, expectAccessible, open, phone, signUp, test } from './fixtures';
import { button, expectLoaded, photoFile, publishMemorial } from './memorial-steps';

const longName = 'W'.repeat(80);
const names = (page) => page.getByRole('list', { name: 'Memorials' }).getByRole('heading');
const link = (page, name) => page.getByRole('link', { name, exact: true });

test('visitors page through, filter and search the gallery, with scripts and without', async ({
  page: owner,
  newPerson,
}) => {
  await signUp(owner);
  const publish = (petName, petType) => publishMemorial(owner, { petName, petType, privacy: 'public' });
  for (let number = 0; number < 23; number++) await publish(`Pet ${number}`, 'Dog');
  await publish('Zoë', 'Cat');
  const path = await publish(longName, 'Horse');
  await owner.request.post(`${path}/upload`, {
    multipart: { photos: await photoFile('tall.jpg', { width: 400, height: 1600 }) },
  });

  const page = await newPerson(phone);
  await open(page, '/resources');
  await button(page, 'Menu').click();
  await link(page.getByRole('navigation', { name: 'Main' }), 'Gallery').click();
  await expect(names(page).first()).toHaveText(longName);
  const photo = page.locator('article img[srcset]');
  await expectLoaded(photo);
  const { width, height } = await photo.boundingBox();
  expect(height / width).toBeCloseTo(4, 0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
  await expectAccessible(page);

  await link(page, 'Older').click();
  await expect(names(page)).toHaveText(['Pet 0']);
  await page.getByLabel('Search by name').fill('ZOE');
  await page.keyboard.press('Enter');
  await expect(names(page)).toHaveText(['Zoë']);
  await expect(page.getByLabel('Search by name')).toHaveValue('ZOE');
  await button(page, 'Dogs').click();
  await expect(page.getByRole('heading', { name: 'We found no dogs named “ZOE”' })).toBeVisible();
  await expectAccessible(page);
  await link(page.getByRole('contentinfo'), 'Gallery').click();
  await expect(page.getByLabel('Search by name')).toHaveValue('');

  const plain = await newPerson({ javaScriptEnabled: false });
  await plain.goto('/gallery');
  await plain.getByLabel('Search by name').fill('zo');
  await button(plain, 'Cats').click();
  await expect(plain).toHaveURL('/gallery?q=zo&kind=cat');
  await plain.getByLabel('Search by name').fill('e');
  await plain.keyboard.press('Enter');
  await expect(plain).toHaveURL('/gallery?q=e&kind=cat');
  await expect(names(plain)).toHaveText(['Zoë']);
  await link(plain, 'Zoë').click();
  await expect(plain.getByRole('heading', { level: 1 })).toHaveText('Zoë');
});

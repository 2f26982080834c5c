import { expect, expectAccessible, open, phone, signUp, test, toast } from './fixtures';
import { button, publishMemorial } from './memorial-steps';

const zipFile = (buffer) => ({ name: 'copy.zip', mimeType: 'application/zip', buffer });

test('a newcomer on a phone is told about a damaged zip, and then imports a good one', async ({
  newPerson,
}) => {
  const [maker, page] = [await newPerson(), await newPerson(phone)];
  await signUp(maker);
  const path = await publishMemorial(maker, { petName: 'Milo' });
  const zip = await (await maker.request.get(`${path}/copy`)).body();

  await signUp(page);
  await open(page, '/dashboard');
  await page.getByRole('link', { name: 'Import a downloaded copy' }).click();
  const picker = page.getByLabel('The zip file of your copy');
  await picker.setInputFiles(zipFile(zip.subarray(0, 200)));
  await button(page, 'Import').click();
  await expect(page.getByRole('alert')).toContainText('only part of it was saved');
  await expectAccessible(page);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/import/upload', (route) => held.then(() => route.continue()));
  await picker.setInputFiles(zipFile(zip));
  await button(page, 'Import').click();
  await expect(page.getByRole('progressbar', { name: 'Sending your copy' })).toBeVisible();
  release();
  await expect(toast(page, 'Memorial Imported')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Memorials' })).toContainText('Milo');
});

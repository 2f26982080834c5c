import { memorialWithPhotos } from './album-steps';
import { expect, expectAccessible, hydrated, open, test } from './fixtures';
import { button } from './memorial-steps';

test('a tap on a photo is saved, or is sent again after a lost signal, and Done keeps the size', async ({
  page,
}) => {
  const { path } = await memorialWithPhotos(page, 3);
  await open(page, `${path}/print/book`);
  await page.getByLabel('Square, for a print shop').check();
  await page.getByRole('link', { name: 'Choose the photos' }).click();
  await page.getByRole('checkbox', { name: '1.jpg' }).uncheck();
  await expect(page.getByText('2 in the book')).toBeVisible();
  await page.reload();
  await hydrated(page);
  await expect(page.getByRole('checkbox', { name: '1.jpg' })).not.toBeChecked();
  await expectAccessible(page);

  await page.route('**/book/photos/save', (route) => route.abort(), { times: 1 });
  await page.getByRole('checkbox', { name: '2.jpg' }).uncheck();
  await expect(page.getByRole('alert').filter({ hasText: 'not saved yet' })).toBeVisible();
  await button(page, 'Done').click();
  await expect(page.getByText('1 of 3 in the book')).toBeVisible();

  const download = page.waitForEvent('download');
  await button(page, 'Download the cover').click();
  expect((await download).suggestedFilename()).toBe('memorial-book-square-cover.pdf');
});

import { hasFfmpeg } from '../support/has-ffmpeg';
import { memorialWithPhotos } from './album-steps';
import { expect, expectAccessible, hydrated, open, phone, test } from './fixtures';
import { button } from './memorial-steps';

test('an owner changes the film and puts it on the page, where one tap loads and plays it', async ({
  page,
  newPerson,
}) => {
  const { path, ids } = await memorialWithPhotos(page, 3);
  const form = { part: 'pictures', format: 'tall', intent: 'restore', order: ids.join(' ') };
  await page.request.post(`${path}/film`, { form });
  await open(page, `${path}/film#pictures`);
  const pictures = page.getByRole('radiogroup').getByRole('radio');
  const order = () => pictures.evaluateAll((radios: HTMLInputElement[]) => radios.map(({ value }) => value));

  await pictures.last().press('Space');
  await button(page, 'Earlier').press('Enter');
  await expect(pictures.nth(1)).toBeChecked();
  await page.keyboard.press('Enter');
  await expect(page.getByText('It is now 1 of 3.')).toBeVisible();
  await button(page, 'Take out').press('Enter');
  await expect(pictures).toHaveCount(2);
  await button(page, 'Undo').press('Enter');
  await expect.poll(order).toEqual([ids[2], ids[0], ids[1]]);

  await page.getByRole('heading', { name: 'Words', exact: true }).click();
  await page.getByLabel('Opening').fill('For our girl');
  await page.reload();
  await hydrated(page);
  await expect(page.getByLabel('Opening')).toHaveValue('For our girl');
  const toWords = page.locator('#video').getByRole('link', { name: 'Go to the words' });
  if (hasFfmpeg) {
    await toWords.click();
    await expect(page.getByLabel('Opening')).toBeInViewport();
  }
  await button(page, 'Save the words').press('Enter');
  await expect(page.getByText('The words are saved.')).toBeVisible();
  await expect(toWords).toBeHidden();
  await page.getByRole('heading', { name: 'Music' }).click();
  const porchLight = page.getByRole('radio', { name: 'Porch Light' });
  await page.context().setOffline(true);
  await porchLight.click();
  await expect(porchLight.locator('..').getByRole('alert')).toBeVisible();
  await page.context().setOffline(false);
  await porchLight.check();
  await expect(page.getByText('The music is saved.')).toBeVisible();
  await button(page, 'Put it on the page').press('Enter');
  await expect(page.getByRole('heading', { name: 'The tall film is on Bella’s page' })).toBeVisible();

  const visitor = await newPerson(phone);
  const fetched = [];
  visitor.on('request', (request) => {
    const [part] = /storyboard|loaded-film|lullaby/.exec(request.url()) ?? [];
    if (part) fetched.push(part);
  });
  await open(visitor, `${path}#film`);
  const film = visitor.getByRole('region', { name: 'Film' });
  await expect(film.locator('react-island[data-started]')).toBeAttached();
  expect(fetched).toEqual([]);
  await expectAccessible(visitor);
  await film.getByRole('link', { name: 'Play film' }).click();
  await expect(button(film, 'Pause film')).toBeFocused();
  await expect(film.getByText('For our girl')).toBeVisible();
  await expect.poll(() => [...new Set(fetched)].sort()).toEqual(['loaded-film', 'lullaby', 'storyboard']);

  await film.getByRole('link', { name: 'Read the film’s words' }).click();
  await expect(visitor.getByRole('heading', { name: 'A film of Bella' })).toBeVisible();
  await expectAccessible(visitor);
});

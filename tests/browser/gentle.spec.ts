import { expect, expectAccessible, hydrated, open, phone, signUp, test } from './fixtures';
import { button, photoFile, publishMemorial } from './memorial-steps';

const veils = (page) => page.locator('.veil summary:visible');
const photos = (page) => page.locator('img[src*="/media/"]:visible');

test('veils hide photos from the last days for everyone, and every photo for a viewer who asks', async ({
  page: owner,
  newPerson,
}, info) => {
  test.slow();
  const shoot = (page, name) => page.screenshot({ path: info.outputPath(`${name}.png`), fullPage: true });
  await signUp(owner);
  const path = await publishMemorial(owner, { privacy: 'public', birthDate: '2010' });
  const ids = [];
  for (const [at, height] of [300, 600, 320].entries()) {
    const response = await owner.request.post(`${path}/upload`, {
      headers: { accept: 'application/json' },
      multipart: { photos: await photoFile(`${at}.jpg`, { height, takenOn: `201${at + 1}-05-08T10:00:00` }) },
    });
    ids.push((await response.json()).results[0].photo.id);
  }
  await owner.request.post(`${path}/tributes`, {
    multipart: { intent: 'memory', name: 'Sam', text: 'She swam.', photos: await photoFile('lake.jpg') },
  });

  await open(owner, `${path}/album?edit=${ids[1]}`);
  await button(owner, 'Mark as from the last days').click();
  await expect(button(owner, 'Remove the veil')).toBeVisible();
  await expectAccessible(owner);
  await shoot(owner, 'editor');

  const plain = await newPerson({ javaScriptEnabled: false });
  await plain.goto(`${path}/album`);
  await expect(photos(plain)).toHaveCount(2);
  await veils(plain).click();
  await expect(photos(plain)).toHaveCount(3);

  const viewer = await newPerson(phone);
  await open(viewer, `${path}/album`);
  await photos(viewer).first().tap();
  await viewer.getByRole('button', { name: 'Next' }).tap();
  const slide = viewer.locator('.yarl__slide_current');
  await expect(veils(slide)).toBeInViewport({ ratio: 1 });
  await expect(photos(slide)).toHaveCount(0);
  await viewer.screenshot({ path: info.outputPath('lightbox.png') });
  await veils(slide).tap();
  await expect(photos(slide)).toHaveCount(1);
  await viewer.keyboard.press('ArrowRight');
  await expect(viewer.getByText('3 of 3')).toBeVisible();

  await open(viewer, path);
  await viewer.getByRole('main').getByRole('switch').tap();
  await expect(viewer.getByRole('contentinfo').getByRole('switch')).toBeChecked();
  await expect(photos(viewer)).toHaveCount(0);
  // The main photo, three in the grid, two on the timeline and one on a memory.
  await expect(veils(viewer)).toHaveCount(7);
  await expectAccessible(viewer);
  await shoot(viewer, 'memorial');
  expect(await viewer.context().cookies()).toEqual([]);

  const grid = viewer.getByRole('region', { name: 'Photos' });
  await veils(grid).first().press('Enter');
  await expect(grid.getByRole('link', { name: 'Bella, photo 1 of 3' })).toBeFocused();
  await expect(slide).toHaveCount(0);
  await viewer.keyboard.press('Enter');
  await expect(photos(slide)).toHaveCount(1);

  await open(viewer, '/gallery');
  await veils(viewer).tap();
  await expect(photos(viewer)).toHaveCount(1);
  await expect(viewer).toHaveURL(/gallery$/);

  // With the page's bundles held back, only the inline script can have veiled these.
  await viewer.route('**/assets/*.js', () => undefined);
  await viewer.goto(path, { waitUntil: 'commit' });
  await expect(veils(viewer)).toHaveCount(7);
  await expect(photos(viewer)).toHaveCount(0);
  await viewer.unrouteAll();
  await viewer.reload();
  await hydrated(viewer);
  await viewer.getByRole('contentinfo').getByRole('switch').tap();
  await open(viewer, path);
  await expect(veils(viewer)).toHaveCount(1);

  await owner.getByRole('contentinfo').getByRole('switch').click();
  for (const address of [
    '/dashboard',
    `${path}/edit/photo`,
    `${path}/album?edit=${ids[0]}`,
    `${path}/album?arrange=on`,
  ]) {
    await open(owner, address);
    await expect(veils(owner).first()).toBeVisible();
    await expect(photos(owner)).toHaveCount(0);
  }
  await expectAccessible(owner);
  await shoot(owner, 'arrange');
});

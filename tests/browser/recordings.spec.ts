import { fileURLToPath } from 'node:url';
import { livePhotoStill } from '../support/live-photo-still';
import { jpegPhoto } from '../support/photos';
import { expect, expectAccessible, open, phone, signUp, test } from './fixtures';
import { button, expectLoaded, publishMemorial } from './memorial-steps';
import { countKeptFiles, heldWakeLocks, imitateWebKitWakeLock, reopen } from './rules/steps';

const fixture = (name) => fileURLToPath(new URL(`../media/recordings/fixtures/${name}`, import.meta.url));

const allowedMicrophone = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];

test.use({
  settings: { FFMPEG_PATH: 'off' },
  launchOptions: async ({ launchOptions }, provide) => {
    await provide({ ...launchOptions, args: [...launchOptions.args, ...allowedMicrophone] });
  },
});

/** What a busy browser does now and then, when it has sought a frame and not yet decoded it. */
function drawNothingAtFirst() {
  const { prototype } = CanvasRenderingContext2D;
  const real = Object.getOwnPropertyDescriptor(prototype, 'drawImage');
  prototype.drawImage = () => Object.defineProperty(prototype, 'drawImage', real);
}

test('a video has a poster, waits to be played and can be sought, and one that cannot be shown says so', async ({
  page,
  newPerson,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'public' });
  await page.addInitScript(drawNothingAtFirst);
  await open(page, `${path}/album`);
  await page.locator('input[type=file]').setInputFiles(fixture('walk.webm'));
  await expectLoaded(page.locator('main img[src*="/media/"]').first());
  await page.locator('input[type=file]').setInputFiles(fixture('hevc.mov'));
  await expect(page.getByText('hevc.mov is in a format that some browsers cannot show.')).toBeVisible();

  const visitor = await newPerson(phone);
  const fetched = [];
  visitor.on('request', (request) => request.url().includes('remuxed') && fetched.push(request.url()));
  await open(visitor, `${path}/album`);
  await visitor.locator('a[href$="remuxed.webm"]').click();
  const slide = visitor.locator('.yarl__slide_current');
  const play = slide.getByRole('button', { name: /^Play/ });
  await expect(play).toBeVisible();
  expect(fetched).toEqual([]);

  await play.click();
  const video = slide.locator('video');
  await expect
    .poll(() => video.evaluate((element: HTMLVideoElement) => element.currentTime))
    .toBeGreaterThan(0);
  await video.evaluate((element: HTMLVideoElement) => {
    element.pause();
    element.currentTime = 3.5;
  });
  const showsRed = (element: HTMLVideoElement) => {
    const context = document.createElement('canvas').getContext('2d');
    context.drawImage(element, 0, 0);
    const [red, green, blue] = context.getImageData(48, 32, 1, 1).data;
    return red > 200 && green < 60 && blue < 60;
  };
  await expect.poll(() => video.evaluate(showsRed)).toBe(true);

  await button(visitor, 'Next').click();
  await play.click();
  await expect(slide.getByText('This browser cannot show this video')).toBeVisible();
});

test('a spoken memory is recorded, discarded, recorded again and kept', async ({ page, newPerson }) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'public' });
  await open(page, `${path}/album`);
  for (const choice of ['Discard', 'Keep it']) {
    await button(page, 'Record a spoken memory').click();
    await expect(page.getByRole('timer')).toHaveText(/0:0[2-9]/);
    await button(page, 'Stop recording').click();
    await expect(page.getByLabel('Your recording')).toBeVisible();
    await button(page, choice).click();
    if (choice === 'Discard') await button(page, 'Yes, discard').click();
  }
  await expect(page.locator('audio[src*="/media/"]')).toHaveCount(1);

  const visitor = await newPerson(phone);
  await open(visitor, path);
  const audio = visitor.getByRole('region', { name: 'Audio' }).locator('audio');
  expect(await audio.evaluate((element: HTMLAudioElement) => [element.paused, element.readyState])).toEqual([
    true,
    0,
  ]);
  const player = visitor.getByRole('region', { name: 'Audio' });
  await player.scrollIntoViewIfNeeded();
  await player.getByRole('slider').press('ArrowRight');
  await expectAccessible(visitor);
  await expect
    .poll(() => audio.evaluate((element: HTMLAudioElement) => element.paused && element.currentTime > 0.1))
    .toBe(true);
  await button(player, 'Play: Recording').press('Enter');
  await expect.poll(() => audio.evaluate((element: HTMLAudioElement) => element.played.length)).toBe(1);
  expect(await audio.evaluate((element: HTMLAudioElement) => element.played.start(0))).toBeGreaterThan(0.1);
  const seconds = await audio.evaluate((element: HTMLAudioElement) => element.duration);
  expect([seconds > 0.5, Number.isFinite(seconds)]).toEqual([true, true]);
});

test('a purr and a paw print are captured for the page, and a photo that did not arrive is offered again', async ({
  page,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { petType: 'Cat', stillWithUs: 'on' });
  await open(page, `${path}/capture`);
  await button(page, 'Record it').click();
  await expect(page.getByRole('timer')).toHaveText(/0:0[1-9]/);
  await button(page, 'Stop recording').click();
  await button(page, 'Keep it').click();
  await expect(page.getByText('It is on the page, under Audio.')).toBeVisible();

  const camera = page.locator('#print').getByLabel('Take a photo');
  await expect(camera).toHaveAttribute('capture', 'environment');
  await page.route('**/upload*', () => undefined);
  await camera.setInputFiles({ name: 'image.jpg', mimeType: 'image/jpeg', buffer: await jpegPhoto() });
  await expect.poll(() => countKeptFiles(page)).toBe(1);
  const later = await reopen(page, `${path}/capture`);
  await button(later, 'Add it to the page').click();
  await expect(later.locator('#print').getByText('It is on the page, under Photos.')).toBeVisible();
  await expect.poll(() => countKeptFiles(later)).toBe(0);
  await expectAccessible(later);
});

test('a recording outlasts a link and a closed tab, holds the screen on, and is forgotten once it is stored', async ({
  page,
}) => {
  await imitateWebKitWakeLock(page);
  await signUp(page);
  const path = await publishMemorial(page);
  await open(page, `${path}/album`);
  await button(page, 'Record a spoken memory').click();
  await expect(page.getByRole('timer')).toHaveText(/0:0[2-9]/);
  expect(await heldWakeLocks(page)).toBe(1);
  await page.getByRole('link', { name: 'Back to the memorial' }).click();
  await page.getByRole('link', { name: 'Add photos of Bella' }).click();
  await expect(page.getByText('This recording from earlier')).toBeVisible();
  await button(page, 'Discard').click();
  await button(page, 'Yes, discard').click();

  await button(page, 'Record a spoken memory').click();
  await expect(page.getByRole('timer')).toHaveText(/0:0[3-9]/);
  const later = await reopen(page, `${path}/album`);
  await button(later, 'Keep it').click();
  const audio = later.locator('audio[src*="/media/"]');
  expect(
    await audio.evaluate((element: HTMLAudioElement) => element.play().then(() => element.duration)),
  ).toBeGreaterThan(0.9);
  await expect.poll(() => countKeptFiles(later)).toBe(0);
});

test('Back closes “Leave the album?”, and a recording whose upload was left is offered again', async ({
  page,
}) => {
  await signUp(page);
  const path = await publishMemorial(page);
  await open(page, `${path}/album`);
  await page.route('**/upload*', () => undefined);
  await button(page, 'Record a spoken memory').click();
  await expect(page.getByRole('timer')).toHaveText(/0:0[2-9]/);
  await page.getByRole('button', { name: /^Stop/ }).click();
  await button(page, 'Keep it').click();

  await page.getByRole('link', { name: 'Back to the memorial' }).click();
  await expect.poll(() => page.evaluate(() => history.state?.overlay)).toBe(true);
  await page.evaluate(() => setTimeout(() => history.back()));
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('link', { name: 'Back to the memorial' }).click();
  await button(page, 'Leave').click();
  await page.getByRole('link', { name: 'Add photos of Bella' }).click();
  await expect(page.getByText('This recording from earlier')).toBeVisible();
});

test('the halves of a Live Photo are one picture, which moves when asked and then rests', async ({
  page,
}) => {
  await signUp(page);
  const path = await publishMemorial(page, { privacy: 'public' });
  await open(page, `${path}/album`);
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('/playback') && fetched.push(request.url()));
  const tiles = page.locator('main a[aria-haspopup=dialog]');
  await page.locator('input[type=file]').setInputFiles(fixture('live.mov'));
  await expect(tiles).toHaveCount(1);
  const buffer = await livePhotoStill('5A1D0F3C-7B42-4E6A-9C18-2D7E8B90F4A6');
  await page.locator('input[type=file]').setInputFiles({ name: 'live.jpg', mimeType: 'image/jpeg', buffer });
  await expect(tiles).toHaveText(['Live Photo']);
  await expect(page.getByText('live.jpg is half of a Live Photo.')).toBeVisible();

  await tiles.click();
  await expect(button(page, 'Play Live Photo')).toBeVisible();
  await expectAccessible(page);
  expect(fetched).toEqual([]);
  await button(page, 'Play Live Photo').click();
  const video = page.locator('.yarl__slide_current video');
  await expect.poll(() => video.evaluate((element: HTMLVideoElement) => element.ended)).toBe(true);
  await expect(button(page, 'Play Live Photo')).toBeVisible();
  await expect(video).toHaveCSS('opacity', '0');
});

import { readFileSync } from 'node:fs';
import { expect, expectAccessible, open, phone, signUp, test } from './fixtures';
import { button, photoFile, publishMemorial } from './memorial-steps';

test.use({ settings: { FFMPEG_PATH: 'off' } });

/** The film is the title until 4 s, then the clip, the tribute, the photo from 11 s or so, and the last card. */
async function openFilm(page) {
  await signUp(page);
  const path = await publishMemorial(page, { tribute: 'She loved the <b>snow</b>.' });
  const buffer = readFileSync(new URL('../media/recordings/fixtures/walk.mp4', import.meta.url));
  for (const photos of [
    { name: 'walk.mp4', mimeType: 'video/mp4', buffer },
    await photoFile('snow.jpg', { width: 1200 }),
  ])
    await page.request.post(`${path}/upload?album`, { multipart: { photos } });
  await open(page, `${path}/film`);
  return page.getByRole('slider', { name: 'Place in the film' });
}

/** Keeps the music's element, which is never in the page, and each volume that it is given. */
function watchMusic() {
  window.levels = [];
  const { createMediaElementSource } = AudioContext.prototype;
  AudioContext.prototype.createMediaElementSource = function (audio) {
    window.music = audio;
    return createMediaElementSource.call(this, audio);
  };
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (level, ...rest) {
    window.levels.push(level);
    return setTargetAtTime.call(this, level, ...rest);
  };
}

test('the film waits to be played, needs no ffmpeg, and its music dips under a clip', async ({
  newPerson,
}) => {
  const page = await newPerson(phone);
  await page.addInitScript(watchMusic);
  const fetched = [];
  page.on('request', (request) => request.resourceType() === 'media' && fetched.push(request.url()));
  const place = await openFilm(page);
  expect(fetched).toEqual([]);

  await button(page, 'Play film').click();
  await expect(page.locator('[data-scene=title]')).toContainText('In loving memory of');
  await expect(place).not.toHaveValue('0');
  await expect.poll(() => page.evaluate(() => window.music.played.length)).toBeGreaterThan(0);

  const clip = page.locator('.film-player video');
  await expect.poll(() => clip.evaluate((video) => video.currentTime)).toBeGreaterThan(0.5);
  expect(await clip.evaluate((video) => video.muted)).toBe(false);
  const lowestSinceRising = () => Math.min(...window.levels.slice(window.levels.indexOf(1)));
  await expect.poll(() => page.evaluate(lowestSinceRising)).toBeCloseTo(0.12);

  await button(page, 'Pause film').click();
  await expect.poll(() => page.evaluate(() => window.music.paused)).toBe(true);
  await place.fill('9');
  await expect(page.locator('[data-scene=words]')).toHaveText('She loved the <b>snow</b>.');
  await place.fill('14');
  await expect(page.locator('[data-scene=picture] > div')).toHaveCSS('transform', /^matrix\(1\.0\d/);
  await place.press('End');
  await expect(page.locator('[data-scene=closing]')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Full screen').click();
  await expect(button(page, 'Leave full screen')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Full screen')).toBeVisible();
});

test('it waits for a slow photo, and holds it still under reduced motion', async ({ newPerson }) => {
  const page = await newPerson({ ...phone, reducedMotion: 'reduce' });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const place = await openFilm(page);
  await page.route('**/media/**/*.webp', (route) => released.then(() => route.continue()));

  await button(page, 'Play film').click();
  await place.fill('14');
  await expect(page.getByText('Loading the next picture...')).toHaveCSS('opacity', '1');
  await page.waitForTimeout(1200);
  await expect(place).toHaveValue('14');
  await expect(page.locator('[data-scene=picture] > div')).toHaveCSS('transform', 'none');
  release();
  await expect(place).not.toHaveValue('14');
});

test('in full screen the controls take taps until they have faded', async ({ newPerson }) => {
  const page = await newPerson(phone);
  await openFilm(page);
  await button(page, 'Play film').click();
  await page.addStyleTag({ content: '.film-controls { animation-play-state: paused !important }' });
  await button(page, 'Full screen').click();
  await expect(button(page, 'Leave full screen')).toBeAttached();
  const stylesAt = (time) =>
    page.locator('.film-controls').evaluate((controls, currentTime) => {
      for (const fading of controls.getAnimations()) fading.currentTime = currentTime;
      const { opacity, pointerEvents } = getComputedStyle(controls);
      return [opacity, pointerEvents];
    }, time);
  expect([await stylesAt(0), await stylesAt(4000)]).toEqual([
    ['1', 'auto'],
    ['0', 'none'],
  ]);
});

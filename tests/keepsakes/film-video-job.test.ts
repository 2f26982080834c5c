import { expect, test } from 'vitest';
import { standIn } from '../media/recordings/steps';
import { makeJobsDue } from '../support/make-jobs-due';
import { edit, filesOnDisk, rowsOf } from '../support/memorials';
import { plantVideo } from '../support/planted-video';
import { startSite } from '../support/start-site';
import { filmWithPhotos } from './film-steps';

// ffmpeg is a script that hangs or fails here. film-video-render.test.ts has the real one.

const patiently = { timeout: 60_000 };

async function setUp(script, settings = {}) {
  const site = await startSite({ FFMPEG_PATH: script ? standIn(script) : 'off', ...settings });
  const film = await filmWithPhotos(site, 1);
  await site.worker.drain();
  return { site, ...film };
}

const hasScratch = async (site) => (await filesOnDisk(site)).includes('still.png');

test('a second tap does no harm, and whatever withdraws a video stops its making', async () => {
  const { site, owner, memorial, ids, askVideo, videoStatus } = await setUp('exec sleep 300');
  const album = (intent) => owner.post(`${memorial.path}/album`, { intent, item: ids[0] });
  async function expectStopped(interrupt) {
    await Promise.all([askVideo(), askVideo()]);
    expect((await rowsOf(site, 'film_videos')).map(({ state }) => state)).toEqual(['making']);
    await expect.poll(() => hasScratch(site), patiently).toBe(true);
    await interrupt();
    await site.worker.drain();
    expect(await hasScratch(site)).toBe(false);
    expect((await rowsOf(site, 'film_videos')).filter(({ content }) => content)).toEqual([]);
  }

  await expectStopped(() => album('veil'));
  expect(await videoStatus()).toMatchObject({ percent: null, problem: 'changed', ready: null });
  await expectStopped(() => askVideo('stop'));
  expect(await videoStatus()).toMatchObject({ percent: null, problem: null });
  await expectStopped(() => owner.post(`${memorial.path}/delete`, { intent: 'delete' }));
});

test.each([
  ['exit 1', {}, 'The video could not be made. Please try again.'],
  ['echo No space left on device >&2; exit 1', {}, 'run out of space'],
  ['exit 1', { DISK_RESERVE_MB: '1000000000' }, 'run out of space'],
  ['exit 1', { MEMORY_MB: '400' }, 'did not have enough memory'],
])('a failure is told, and the earlier video stays: %s %o', async (script, settings, message) => {
  const site = await startSite({ FFMPEG_PATH: standIn(script), ...settings });
  const { owner, memorial, change } = await filmWithPhotos(site, 0);
  const earlier = await plantVideo(site, memorial);
  await change({ part: 'music', music: 'none' });

  // As a form without scripts.
  const posted = await owner.post(`${memorial.path}/film/video`, { intent: 'make', format: 'tall' });
  await site.worker.drain();
  expect((await owner.follow(posted)).text).toContain(message);
  expect((await owner.get(earlier.url)).status).toBe(200);
  expect(await filesOnDisk(site)).toHaveLength(1);
});

test('an error that may pass is tried three times, and a job that was given up reads as failed', async () => {
  const { site, askVideo, videoStatus } = await setUp('exit 255');
  await askVideo();
  for (const percent of [0, 0, null]) {
    await makeJobsDue(site.db, 'make-tall-video');
    await site.worker.drain();
    expect((await videoStatus()).percent).toBe(percent);
  }

  await site.worker.stop();
  await askVideo();
  await site.db
    .updateTable('jobs')
    .set({ failed_at: '2030' })
    .where('kind', '=', 'make-tall-video')
    .execute();
  expect(await videoStatus()).toMatchObject({ percent: null, problem: 'error' });
  expect((await askVideo()).json()).toMatchObject({ percent: 0, problem: null });
});

test('a failure is no longer told once the film is again that of its video', async () => {
  const { site, memorial, change, askVideo, videoStatus } = await setUp('exit 1');
  await plantVideo(site, memorial);
  await change({ part: 'music', music: 'none' });
  await askVideo();
  await site.worker.drain();
  expect((await videoStatus()).problem).toBe('error');
  await change({ part: 'music', music: 'piece:tender' });
  expect(await videoStatus()).toMatchObject({ problem: null, ready: { isOutdated: false } });
});

test('it stores no words that it does not show, since erasing those would not withdraw it', async () => {
  const { site, owner, memorial, ids, change, askVideo } = await setUp('exit 1');
  await site.worker.stop();
  await site.db.updateTable('media').set({ added_by: 'Aunt Unseen' }).execute();
  await edit(owner, memorial, { tribute: 'An unseen tribute.' });
  await change({ part: 'words', lines: '' });
  await askVideo();
  await site.db.updateTable('media').set({ caption: 'An unseen caption' }).execute();
  await change({ part: 'pictures', format: 'wide', intent: 'take-out', id: ids[0] });
  await askVideo('make', 'wide');
  const contents = (await rowsOf(site, 'film_videos')).map(({ content }) => content);
  expect(contents).toEqual([expect.stringContaining(ids[0]), expect.stringContaining(ids[0])]);
  expect(contents.join()).not.toMatch(/unseen/i);
});

test('it keeps within the allowance and the rate limit', async () => {
  const { site, ids, askVideo, videoStatus } = await setUp('exit 1', { ACCOUNT_STORAGE_MB: '1' });
  await site.db.updateTable('media').set({ bytes: 1_000_000 }).where('id', '=', ids[0]).execute();
  for (let count = 0; count < 20; count++) {
    await askVideo();
    await site.worker.drain();
  }
  expect((await videoStatus()).problem).toBe('allowance');
  expect((await askVideo()).status).toBe(429);
});

test('without ffmpeg the page says what is missing, and nothing is queued', async () => {
  const { site, owner, memorial, askVideo } = await setUp(null);
  const { text } = await owner.get(`${memorial.path}/film`);
  expect(text).toMatch(/lacks a program called ffmpeg.*The film still plays here/);
  expect(text).not.toContain('Make the video');
  await askVideo();
  expect(await rowsOf(site, 'film_videos')).toEqual([]);
});

test('a change is told before the job hears of it, and the video can be begun again at once', async () => {
  const { site, change, askVideo, videoStatus } = await setUp('exit 1');
  await site.worker.stop();
  await change({ part: 'words', closing: 'Sleep well' });
  await askVideo();
  await change({ part: 'words', closing: 'Good night' });
  expect(await videoStatus()).toMatchObject({ percent: null, problem: 'changed' });
  expect((await askVideo()).json()).toMatchObject({ percent: 0, problem: null, isMakingOutdated: false });

  await change({ part: 'music', music: 'none' });
  expect(await videoStatus()).toMatchObject({ percent: 0, isMakingOutdated: true });
  expect((await askVideo()).json()).toMatchObject({ percent: 0, isMakingOutdated: false });
  expect(await rowsOf(site, 'film_videos')).toHaveLength(1);
});

import { expect, test } from 'vitest';
import { livePhotoStill } from '../../support/live-photo-still';
import { makeJobsDue } from '../../support/make-jobs-due';
import { rowsOf } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { startSite } from '../../support/start-site';
import { combedFrames, interlacedPicture, make } from './made-with-ffmpeg';
import { fixture, furnish, livePhotoId, probe, rowOf, setUp, testWithFfmpeg, visitorsFiles } from './steps';

/** Has the job look at every item, after these columns are set as an earlier release left them. */
async function rereadAll(site, columns = {}) {
  await site.worker.drain();
  await site.db
    .updateTable('media')
    .set({ ...columns, reader_version: 0 })
    .execute();
  await makeJobsDue(site.db, 'reread-media');
  await site.worker.drain();
  expect(new Set((await rowsOf(site, 'media')).map(({ reader_version }) => reader_version))).toEqual(
    new Set([1]),
  );
}

const keyOf = async (site, { id }, variant) =>
  (await rowsOf(site, 'files')).find((file) => file.media_id === id && file.variant === variant).key;

testWithFfmpeg(
  'every video gets a new poster, and only one that came out wrong is converted again',
  async () => {
    const { site, add, visitor } = await setUp('ffmpeg');
    const plain = (await add('walk.mp4')).photo;
    const combed = (
      await add('tape.mp4', await make('tape.mp4', `${interlacedPicture('320x240')} -flags +ildct`))
    ).photo;
    await site.worker.drain();
    const before = await visitorsFiles(site, combed);
    const oldPoster = (await visitor.get(`${plain.path}/960.webp`)).headers.get('etag');

    await rereadAll(site);
    const poster = (await visitor.get(`${plain.path}/960.webp`)).headers.get('etag');
    expect([poster === oldPoster, poster]).toEqual([false, `"${await keyOf(site, plain, '960.webp')}"`]);
    expect(await rowOf(site, plain)).toMatchObject({ playback: 'converted.mp4' });
    expect(await rowOf(site, combed)).toMatchObject({ playback: 'converted-2.mp4', conversion: null });
    const after = await visitorsFiles(site, combed);
    expect(after['converted.mp4']).toEqual(before['converted.mp4']);
    expect(await combedFrames(after['converted-2.mp4'])).toBe(0);
  },
);

test('slow motion is slowed, even with no ffmpeg', async () => {
  const { site, add } = await setUp('off');
  const { photo } = await add('slow-motion.mov');
  await rereadAll(site, { duration_ms: 500 });
  expect(await rowOf(site, photo)).toMatchObject({ playback: 'remuxed-2.mp4', duration_ms: 4000 });
  expect((await probe((await visitorsFiles(site, photo))['remuxed-2.mp4'])).duration).toBeCloseTo(4, 1);
  await rereadAll(site);
  expect(await rowOf(site, photo)).toMatchObject({ playback: 'remuxed-2.mp4' });
});

test("a recording is dated by its name, and an owner's date stays", async () => {
  const { site, add } = await setUp('off');
  const { photo } = await add('AUD-20190714-WA0001.aac', fixture('purr.aac'));
  await rereadAll(site, { taken_on: null, dated: null });
  expect((await rowOf(site, photo)).dated).toBe('2019-07-14');
  await rereadAll(site, { taken_on: null, dated: '2011' });
  expect((await rowOf(site, photo)).dated).toBe('2011');
});

test('the halves of a Live Photo are joined, unless an owner wrote on the video', async () => {
  const { site, add, visitor } = await setUp('off');
  const { photo: video } = await add('live.mov');
  const { photo } = await add('IMG_1.JPG', await livePhotoStill(livePhotoId));
  const apart = { collection: 'album', motion_id: null, live_photo_id: null };

  await rereadAll(site, { ...apart, caption: 'Wagging' });
  expect(await rowOf(site, video)).toMatchObject({ collection: 'album', caption: 'Wagging' });
  await rereadAll(site, { ...apart, caption: '' });
  expect((await rowOf(site, photo)).motion_id).toBe(video.id);
  expect((await visitor.get(video.recording.url)).status).toBe(200);
});

test('a memorial whose photos need nothing is not marked as changed', async () => {
  const { site, add } = await setUp('off');
  await add('plain.jpg', await jpegPhoto());
  await site.worker.drain();
  const before = await rowsOf(site, 'memorials');
  await rereadAll(site);
  expect(await rowsOf(site, 'memorials')).toEqual(before);
});

testWithFfmpeg('a video that is too large to decode here still gets its date', async () => {
  const { site, add } = await furnish(await startSite({ FFMPEG_PATH: 'ffmpeg', MEMORY_MB: '400' }));
  const large = await make('large.mp4', '-f lavfi -i color=lime:3840x2160:r=2:d=1 -preset ultrafast');
  const { photo } = await add('VID-20190714-WA0001.mp4', large);
  await rereadAll(site, { taken_on: null, dated: null });
  expect(await rowOf(site, photo)).toMatchObject({ has_poster: 0, dated: '2019-07-14' });
});

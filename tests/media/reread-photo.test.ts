import { expect, test } from 'vitest';
import { rereadPhoto } from '~/features/media/reread/reread-photo.server';
import { newFileKey } from '~/platform/storage/file-store.server';
import { livePhotoStill } from '../support/live-photo-still';
import { rowsOf, scripted, sharePhotos } from '../support/memorials';
import { colorSpaces, exifTurnedHeic, inColorSpace, rawPhotos, thumbnailPage } from '../support/odd-photos';
import { heicPhoto } from '../support/heif-photos';
import { colorError, CORNERS, cornersOf, jpegPhoto } from '../support/photos';
import { tiffFile } from '../support/tiff';
import { rowOf, setUp } from './recordings/steps';

/** `seen` is a plain file with all that the first reader saw in `original`, so that uploading it leaves the same rows. */
async function storedPhoto(seen, original, { rotation = 0, columns = {} } = {}) {
  const { site, owner, memorial, add, visitor } = await setUp('off');
  const { photo } = await add('photo', await seen);
  if (rotation) {
    const form = { intent: 'rotate', item: photo.id, rotation: String(rotation) };
    await owner.post(`${memorial.path}/album`, form, scripted);
    expect((await rowOf(site, photo)).rotation).toBe(rotation);
  }
  await site.worker.drain();
  const key = newFileKey();
  await site.platform.files.put(key, await original);
  await site.db.updateTable('files').set({ key }).where('variant', '=', 'original').execute();
  await site.db
    .updateTable('media')
    .set({ reader_version: 0, ...columns })
    .execute();

  const before = await rowOf(site, photo);
  const look = () => visitor.get(`${photo.path}/160.webp`);
  const state = () => Promise.all(['media', 'files', 'memorials'].map((table) => rowsOf(site, table)));
  /** Also checks that doing it again changes nothing. */
  async function reread() {
    await rereadPhoto(site.platform, before, new AbortController().signal);
    await site.worker.drain();
    const once = await state();
    await rereadPhoto(site.platform, before, new AbortController().signal);
    expect(await state()).toEqual(once);
    return rowOf(site, photo);
  }
  return { before, reread, look, state, page: async () => (await visitor.get(memorial.path)).body };
}

async function expectCorners({ bytes }, expected) {
  expect(colorError(await cornersOf(bytes), expected)).toBeLessThanOrEqual(8);
}

const ownersChoices = {
  caption: 'At the lake',
  dated: '2011',
  focal_x: 10,
  focal_y: 30,
  focal_chosen: 1,
  frame_x: 2000,
  frame_y: 4000,
  frame_zoom: 150,
};

test('a photo that was read rightly is left alone', async () => {
  const file = await jpegPhoto({ takenOn: '2020-01-05T10:00:00' });
  const { reread, state } = await storedPhoto(file, file);
  const before = await state();
  await reread();
  expect(await state()).toEqual(before);
});

test.each([
  [{ filename: 'IMG20190714WA0003.jpg' }, '2019-07-14'],
  [{ filename: 'IMG20190714WA0003.jpg', dated: '2011-05' }, '2011-05'],
  [{ filename: 'IMG20190714WA0003.jpg', taken_on: '1970-01-01T01:00:07', dated: null }, null],
  [{ taken_on: '1970-01-01T01:00:07', dated: '1970-01-01' }, null],
  [{ taken_on: '2015-03-03T10:00:00', dated: '2015-03-03' }, '2015-03-03'],
])('a row with %j is dated %s, and gets its Live Photo identifier', async (columns, dated) => {
  const { reread } = await storedPhoto(jpegPhoto(), livePhotoStill('A1-B2'), { columns });
  expect(await reread()).toMatchObject({ dated, live_photo_id: 'A1-B2' });
});

test('a photo on a memory stays undated', async () => {
  const { site, owner, memorial } = await setUp('off');
  await sharePhotos(owner, memorial, 'Hers', {
    'IMG-20190714-WA0003.jpg': await jpegPhoto({ takenOn: '2020-01-05T10:00:00' }),
  });
  const [row] = await rowsOf(site, 'media');
  await rereadPhoto(site.platform, row, new AbortController().signal);
  expect(await rowOf(site, row)).toMatchObject({ taken_on: null, dated: null });
});

test('an HDR photo gets its colors, on the page and in browsers, and keeps what its owner set', async () => {
  const { before, reread, look, page } = await storedPhoto(
    inColorSpace.avif([1, 13]),
    inColorSpace.avif([9, 16]),
    { rotation: 180, columns: ownersChoices },
  );
  const card = async () => /share-card\.jpg\?v=[\w-]+/.exec(await page())[0];
  const [gray, oldCard] = [await look(), await card()];
  const after = await reread();
  expect(after).toMatchObject({ ...ownersChoices, rotation: 180 });
  expect(after.color).not.toBe(before.color);
  await expectCorners(await look(), colorSpaces.PQ.shown.toReversed());
  expect((await look()).headers.get('etag')).not.toBe(gray.headers.get('etag'));
  expect(await card()).not.toBe(oldCard);
});

test('a DNG that was kept as its thumbnail becomes its picture', async () => {
  const { reread, look } = await storedPhoto(tiffFile([await thumbnailPage()]), (await rawPhotos()).dng);
  expect(await reread()).toMatchObject({ width: 640, height: 480, dated: '2018-04-21' });
  await expectCorners(await look(), CORNERS);
});

test('a DNG with nothing better keeps its thumbnail', async () => {
  const { reread, look } = await storedPhoto(
    tiffFile([await thumbnailPage()]),
    (await rawPhotos({ previewWidth: 0 })).dng,
  );
  expect(await reread()).toMatchObject({ width: 160, height: 120, dated: '2018-04-21' });
  await expectCorners(await look(), [[128, 128, 128]]);
});

test.each([
  [6, [2, 0, 3, 1], { width: 64, height: 128, focal_x: 70, focal_y: 10, frame_x: 6000, frame_y: 2000 }],
  [3, [3, 2, 1, 0], { width: 128, height: 64, focal_x: 90, focal_y: 70, frame_x: 8000, frame_y: 6000 }],
  [2, [1, 0, 3, 2], { width: 128, height: 64, focal_x: 90, focal_y: 30, frame_x: 8000, frame_y: 4000 }],
])(
  'a HEIC with orientation %i is set upright, with its frame on the same spot',
  async (orientation, order, shape) => {
    const { reread, look } = await storedPhoto(heicPhoto(), exifTurnedHeic(orientation), {
      columns: ownersChoices,
    });
    expect(await reread()).toMatchObject({ ...shape, rotation: 0 });
    await expectCorners(
      await look(),
      order.map((corner) => CORNERS[corner]),
    );
  },
);

test.each([
  [6, 90, 0],
  [3, 180, 0],
  [6, 270, 180],
])(
  'a HEIC with orientation %i that its owner turned by %i looks the same',
  async (orientation, rotation, left) => {
    const { before, reread, look } = await storedPhoto(heicPhoto(), exifTurnedHeic(orientation), {
      rotation,
      columns: ownersChoices,
    });
    const corners = await cornersOf((await look()).bytes);
    expect(await reread()).toMatchObject({
      ...ownersChoices,
      width: before.width,
      height: before.height,
      rotation: left,
    });
    await expectCorners(await look(), corners);
  },
);

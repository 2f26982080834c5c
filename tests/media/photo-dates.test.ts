import { expect, test } from 'vitest';
import { livePhotoStill } from '../support/live-photo-still';
import { jpegPhoto, picture } from '../support/photos';
import { tiffFile, rgbPage } from '../support/tiff';
import { rowOf, setUp } from './recordings/steps';

const xmp =
  '<x:xmpmeta xmlns:x="adobe:ns:meta/"><photoshop:DateCreated>2016-01-28T12:21:20</photoshop:DateCreated></x:xmpmeta>';

test('an upload is dated by its EXIF, its XMP or its name', async () => {
  const { add } = await setUp('off');
  const dateOf = async (name, file) => (await add(name, await file)).photo.dated;
  const small = () => picture({ width: 64, height: 48 });

  for (const format of ['jpeg', 'png', 'webp', 'avif', 'tiff'] as const)
    expect(await dateOf('a', small().withXmp(xmp).toFormat(format).toBuffer()), format).toBe('2016-01-28');
  const page = { ...(await rgbPage(64, 48)), 0x8769: { at: [{ 0x9003: '2009:05:17 10:00:00' }] } };
  expect(await dateOf('a.tif', tiffFile([page]))).toBe('2009-05-17');

  const name = 'IMG-20190714-WA0003.jpg';
  expect(await dateOf(name, jpegPhoto({ takenOn: '2018-03-04T10:00:00' }))).toBe('2018-03-04');
  expect(await dateOf(name, jpegPhoto({ takenOn: '1970-01-01T01:00:07' }))).toBe('2019-07-14');
});

test('the still of a Live Photo keeps its identifier', async () => {
  const { site, add } = await setUp('off');
  const id = '3F2504E0-4F89-41D3-9A0C-0305E82C3301';
  expect((await rowOf(site, (await add('a.jpg', await livePhotoStill(id))).photo)).live_photo_id).toBe(id);
  expect((await rowOf(site, (await add('b.jpg', await jpegPhoto())).photo)).live_photo_id).toBeNull();
});

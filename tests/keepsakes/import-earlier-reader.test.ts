import { expect, test } from 'vitest';
import { setUp } from '../media/recordings/steps';
import { exifTurnedHeic, rawPhotos } from '../support/odd-photos';
import { jpegPhoto } from '../support/photos';
import { downloadCopy, importCopy, sha256, zipOf } from './import-steps';

/** Imports a copy of one photo, with these fields and this original, and returns the item as it is then exported. */
async function importedAs(original, fields) {
  const { owner, memorial, add } = await setUp('off');
  await add('photo.jpg', await jpegPhoto());
  const { copy, files } = await downloadCopy(owner, memorial);
  const [item] = copy.album;
  const listed = item.files.find(({ role }) => role === 'original');
  Object.assign(listed, { bytes: original.length, sha256: sha256(original) });
  Object.assign(item, { readerVersion: undefined, ...fields });
  const zip = await zipOf({ ...files, [listed.path]: original, 'memorial.json': JSON.stringify(copy) });
  const [imported] = await importCopy(owner, zip);
  return (await downloadCopy(owner, imported)).copy.album[0];
}

test('a sideways HEIC that its owner had turned upright is not turned twice', async () => {
  const heic = await exifTurnedHeic(6);
  const turned = { rotation: 90, focalPoint: { x: 10, y: 30 } };
  expect(await importedAs(heic, turned)).toMatchObject({ ...turned, rotation: 0, width: 64, height: 128 });
  expect(await importedAs(heic, { ...turned, readerVersion: 1 })).toMatchObject({ ...turned, width: 128 });
});

test('a photo gets the date that was missed, unless its owner gave it one', async () => {
  const [photo, filename] = [await jpegPhoto({ width: 60, height: 40 }), 'IMG20190714WA0003.jpg'];
  expect((await importedAs(photo, { filename })).date).toBe('2019-07-14');
  expect((await importedAs(photo, { filename, date: '2011' })).date).toBe('2011');
});

test('a RAW file that was kept as its thumbnail still imports', async () => {
  const { dng } = await rawPhotos({ previewWidth: 0 });
  const item = await importedAs(dng, { filename: 'garden.DNG' });
  expect([item.width, item.files[0].path]).toEqual([160, 'originals/album/0001-garden.dng']);
});

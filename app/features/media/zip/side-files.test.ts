import { expect, test } from 'vitest';
import { readPhotoDetails } from './icloud-photo-details';
import { readTakeoutSideFile, sideFileFinder } from './takeout-side-files';

const long = 'Screenshot_2020-01-05-10-15-00-123_com.whatsapp.gallery';

test.each([
  ['IMG_1.jpg', 'IMG_1.jpg.json'],
  ['IMG_1.JPG', 'IMG_1.jpg.json'],
  ['IMG_1.jpg', 'IMG_1.json'],
  ['IMG_1.jpg', 'IMG_1.jpg.supplemental-metadata.json'],
  ['IMG_1.jpg', 'IMG_1.jpg.supplemental-met.json'],
  ['IMG_1.jpg', 'IMG_1.jpg..json'],
  ['IMG(1).jpg', 'IMG.jpg(1).json'],
  ['IMG(1).jpg', 'IMG.jpg.supplemental-metadata(1).json'],
  ['IMG(2).jpg', 'IMG(2).jpg.json'],
  ['IMG-edited.jpg', 'IMG.jpg.json'],
  ['IMG-edited(1).jpg', 'IMG.jpg(1).json'],
  ['IMG_1-bearbeitet.jpg', 'IMG_1.HEIC.json'],
  ['IMG_1.MP4', 'IMG_1.HEIC.supplemental-metadata.json'],
  ['IMG(1).MOV', 'IMG.HEIC(1).json'],
  [`${long}.jpg`, `${long.slice(0, 46)}.json`],
  [`${long}(1).jpg`, `${long.slice(0, 46)}(1).json`],
])('the side file of %s is %s', (file, sideFile) => {
  const others = ['IMG.jpg.json', 'IMG_12.jpg.json', `${long.slice(0, 46)}.json`];
  const find = sideFileFinder([...others, sideFile].map((name) => `Bella/${name}`));
  expect(find(`Bella/${file}`)).toBe(`Bella/${sideFile}`);
});

test.each(['Bella/IMG(1).jpg', 'Bella/IMG.png', 'Bella/IMG_1.jpg', 'Max/IMG.jpg'])(
  '%s does not take the side file of Bella/IMG.jpg',
  (file) => {
    expect(sideFileFinder(['Bella/IMG.jpg.json'])(file)).toBeUndefined();
  },
);

test.each([
  ['{"photoTakenTime":{"timestamp":"1563098400"}}', '2019-07-14T10:00:00'],
  ['{"photoTakenTime":{"timestamp":"-315619200"}}', '1960-01-01T00:00:00'],
  ['{"photoTakenTime":{"timestamp":"0"}}', undefined],
  ['{"photoTakenTime":{"timestamp":"1e30"}}', undefined],
  ['{"creationTime":{"timestamp":"1563098400"}}', undefined],
  ['null', undefined],
  ['{"photoTa', undefined],
])('%s gives the time %s', (json, time) => {
  expect(readTakeoutSideFile(json).time).toBe(time);
});

test("iCloud's table gives times, and says what was deleted or hidden", () => {
  const csv = [
    '\uFEFFimgName,fileChecksum,favorite,hidden,deleted,originalCreationDate',
    'a.HEIC,x,no,no,no,"Saturday June 4,2022 12:11 AM GMT"',
    '"b, c.JPG",x,no,yes,no,"Friday October 06,2023 9:05 PM GMT"',
    'd.JPG,,no,no,yes,unknown',
  ].join('\r\n');
  expect(readPhotoDetails(csv)).toEqual([
    ['a.HEIC', { time: '2022-06-04T00:11:00', deletedOrHidden: false }],
    ['b, c.JPG', { time: '2023-10-06T21:05:00', deletedOrHidden: true }],
    ['d.JPG', { time: undefined, deletedOrHidden: true }],
  ]);
});

test('files whose names differ only in case do not share a side file', () => {
  const photos = ['IMG_1.JPG', 'IMG_1.jpg'];
  const sideFiles = photos.map((name) => `${name}.json`);
  expect(photos.map(sideFileFinder([...photos, ...sideFiles]))).toEqual(sideFiles);
  expect(photos.map(sideFileFinder([...photos, 'IMG_1.jpg.json']))).toEqual([undefined, 'IMG_1.jpg.json']);
  expect(sideFileFinder(sideFiles)('img_1.jpg')).toBeUndefined();
});

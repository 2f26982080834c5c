import { expect, test } from 'vitest';
import { exifBlock } from '../../../../tests/support/tiff';
import { Exif } from '../photo/metadata/exif';
import { Tag } from '../photo/metadata/tiff-directory';
import { chooseTime } from './choose-time';
import { photoTime } from './photo-time';

const { dateTimeOriginal: original, dateTimeDigitized: digitized } = Tag;
const camera = { [Tag.exposureTime]: 1, [Tag.exifVersion]: Buffer.from('0230') };
const read = (fields, xmp = '') => photoTime(new Exif(exifBlock({}, fields)), xmp);

test.each([
  '2004:09:04 19:52:06\0\0\0',
  '  2004:09:04 19:52:06 ',
  '2004-09-04T19:52:06+02:00',
  '2004/09/04 19:52:06',
  '2004: 9: 4 19:52: 6',
  '2004:09:04:19:52:06.25',
  '2004:9:4 7:52:06 PM',
  '20040904 195206',
  Buffer.from('2004:09:04 19:52:06'),
])('the EXIF time %j is read', (written) => {
  expect(read({ [original]: written }).takenOn).toBe('2004-09-04T19:52:06');
});

test.each([
  '    :  :     :  :  ',
  '1904:01:01 00:00:00',
  '1969:12:31 19:00:07',
  '1970:01:01 01:00:07',
  '1970:01:18 22:11:39',
  '1980:01:06 09:00:00',
  '2000:01:01 14:20:00',
  '2002:12:08 12:00:00',
  '2008:01:01 00:00:41',
])('%j is a clock that was never set', (written) => {
  expect(read({ [original]: written }).takenOn).toBeNull();
});

test.each(['1970:08:15 10:00:00', '1980:06:01 10:00:00', '2000:01:09 10:00:00'])(
  '%s is too old for a modern camera, but not for a print',
  (written) => {
    expect(read({ ...camera, [original]: written }).takenOn).toBeNull();
    expect(read({ [original]: written }).takenOn).toMatch(written.slice(0, 4));
  },
);

test('a photo from New Year’s night is dated', () => {
  expect(read({ ...camera, [original]: '2020:01:01 00:00:30' }).takenOn).toBe('2020-01-01T00:00:30');
});

test.each([
  ['<photoshop:DateCreated>2016-01-28T12:21:20</photoshop:DateCreated>', '2016-01-28T12:21:20'],
  ['<rdf:Description exif:DateTimeOriginal="2016-01-28T23:21:20.5-08:00"/>', '2016-01-28T23:21:20'],
  ["<rdf:Description photoshop:DateCreated='2016-01-28'/>", '2016-01-28T12:00:00'],
  ['<rdf:Description exif:ExposureTime="1/60" xmp:CreateDate="2016-01-28T12:21"/>', '2016-01-28T12:21:00'],
  ['<rdf:Description xmp:CreateDate="2016-01-28T12:21:20" xmp:ModifyDate="2016-01-28T12:21:20"/>', null],
])('the XMP %s gives %s', (xmp, time) => {
  expect(read({}, xmp).takenOn).toBe(time);
});

test('the time of digitizing counts only from a camera', () => {
  const fields = { [digitized]: '2011:03:04 10:00:00' };
  expect([read({ ...camera, ...fields }).takenOn, read(fields).takenOn]).toEqual([
    '2011-03-04T10:00:00',
    null,
  ]);
});

test.each([{ [Tag.model]: 'CanoScan LiDE 220' }, { [Tag.make]: 'NORITSU KOKI' }, { [Tag.fileSource]: 2 }])(
  'a scan with %j is dated only if someone has put its date back',
  (scanner) => {
    const fields = { ...scanner, [digitized]: '2020:01:05 10:15:00' };
    const scan = read({ ...fields, [original]: '2020:01:05 10:15:00' });
    expect(chooseTime(scan, { name: '20200105_101500.jpg', sideFileTime: '2020-01-05T18:15:00' })).toBeNull();
    expect(chooseTime(scan, { name: 'a.jpg', sideFileTime: '1998-06-01T10:00:00' })).toMatch('1998-06-01');
    expect(read({ ...fields, [original]: '1998:06:01 10:00:00' }).takenOn).toBe('1998-06-01T10:00:00');
  },
);

test('the file’s own time comes first unless a side file corrects it, and the name comes last', () => {
  const file = { name: 'IMG-20190714-WA0003.jpg', sideFileTime: '2018-01-02T03:04:05' };
  expect(chooseTime({ takenOn: '2018-01-01T19:04:05' }, file)).toBe('2018-01-01T19:04:05');
  expect(chooseTime({ takenOn: '2017-05-05T05:05:05' }, file)).toBe('2018-01-02T03:04:05');
  expect(chooseTime({ takenOn: null }, file)).toBe('2018-01-02T03:04:05');
  expect(chooseTime({ takenOn: null }, { ...file, sideFileTime: '1970-01-01T00:00:00' })).toMatch(
    '2019-07-14',
  );
});

test('EXIF that is cut short anywhere is read without an error', () => {
  const block = exifBlock({ [Tag.make]: 'Camera' }, { [original]: '2004:09:04 19:52:06' });
  for (let length = 0; length < block.length; length++)
    expect(photoTime(new Exif(block.subarray(0, length)), '').takenOn ?? '2004').toMatch(/^2004/);
});

test.each([
  ['Screenshot_20201224-201500.png', '2020-12-24T20:15:00'],
  ['IMG-20201224-WA0003.jpg', '2020-12-24T12:00:00'],
  ['IMG-20201225-WA0003.jpg', '2020-12-25T04:15:00'],
  ['Screenshot_20201220-201500.png', '2020-12-25T04:15:00'],
])('%s beside a time in UTC is from %s, and a row’s earlier time stays', (name, time) => {
  const file = { name, sideFileTime: '2020-12-25T04:15:00' };
  expect(chooseTime({ takenOn: null }, { ...file, sideFileInUtc: true })).toBe(time);
  expect(chooseTime({ takenOn: null }, file)).toBe(file.sideFileTime);
});

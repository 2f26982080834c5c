import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { oddFile, oddFilesFolder } from '../../support/media-corpus';
import { rowOf, setUp } from '../recordings/steps';

describe.runIf(oddFilesFolder)('odd photos', () => {
  test('each is dated as its manifest says', async () => {
    const { site, add } = await setUp('off');
    const dates = {
      'IMG-20190714-WA0003.jpg': '2019-07-14',
      'VID-20190714-WA0001.mp4': '2019-07-14',
      'Screenshot_20200105-101500.png': '2020-01-05',
      'date-in-tiff.tif': '2009-05-17',
      'date-in-xmp-screenshot.png': '2016-01-28',
      'date-padded.jpg': '2004-09-04',
      'unset-clock-1970.jpg': null,
    };
    for (const [name, dated] of Object.entries(dates))
      expect((await add(name, readFileSync(oddFile(name)))).photo.dated, name).toBe(dated);

    const { photo } = await add('IMG_0001.JPG', readFileSync(oddFile('IMG_0001.JPG')));
    const id = (await rowOf(site, photo)).live_photo_id;
    expect(id).toHaveLength(36);
    expect(readFileSync(oddFile('IMG_0001.MOV')).includes(id)).toBe(true);
  });
});

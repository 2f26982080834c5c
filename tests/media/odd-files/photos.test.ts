import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { oddFile, oddFilesFolder } from '../../support/media-corpus';
import { cornersOf } from '../../support/photos';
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

  test('each is shown whole, upright and in its colors', async () => {
    const { add, visitor } = await setUp('off');
    async function shown(name, size) {
      const { photo } = await add(name, readFileSync(oddFile(name)));
      expect(`${photo.width}x${photo.height}`, name).toBe(size);
      const { bytes } = await visitor.get(`${photo.path}/640.webp`);
      expect((await sharp(bytes).metadata()).exif, name).toBeUndefined();
      return { ...photo, bytes };
    }

    await shown('no-end-marker.jpg', '798x478');
    expect((await shown('thumbnail-first.dng', '640x384')).dated).toBe('2018-04-21');
    const [sky, , ground] = await cornersOf((await shown('exif-turn-iphone7.heic', '3024x4032')).bytes);
    expect(sky[2]).toBeGreaterThan(ground[2] + 40);
    // The means of a screenshot of the file in Chromium.
    const { channels } = await sharp((await shown('hdr-pq-falcon.avif', '640x426')).bytes).stats();
    for (const [index, mean] of [127, 117, 105].entries())
      expect(Math.abs(channels[index].mean - mean)).toBeLessThan(3);
  });

  test.each([
    ['small.jxl', /JPEG XL.*export it as a JPEG/],
    ['scan.pdf', /is a PDF.*export the page as a JPEG/],
  ])('%s is refused with what to do', async (name, advice) => {
    const { add } = await setUp('off');
    expect((await add(name, readFileSync(oddFile(name)))).refusal.description).toMatch(advice);
  });
});

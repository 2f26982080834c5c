import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { oddFile, oddFilesFolder } from '../../support/media-corpus';
import { rowsOf } from '../../support/memorials';
import { combedFrames } from '../recordings/made-with-ffmpeg';
import { combing, expectCleanCopies, rowOf, setUp, testWithFfmpeg } from '../recordings/steps';

const read = (name) => readFileSync(oddFile(name));
const oldFormats = [
  ['h264.avi', '480x270', 30.6, null],
  ['avchd-2012.mts', '1920x1080', 1.03, '2012-01-26'],
  ['mpeg1.mpg', '320x240', 14.1, null],
  ['handycam.mpg', '1024x576', 2, null],
  ['wmv2.wmv', '640x356', 0.14, null],
  ['moviemaker.wmv', '720x576', 2, null],
  ['voice-nb.amr', null, 4.36, null],
  // Its header claims 2.6 s, but it holds 13 packets of 46 ms.
  ['sound.wma', null, 0.6, null],
];

describe.runIf(oddFilesFolder)('odd recordings', () => {
  testWithFfmpeg.for([
    ...oldFormats,
    ['interlaced.mp4', '720x576', 2, null],
    ['slomo-240fps.mov', '320x180', 16, null],
    ['VID-20190714-WA0001.mp4', '720x576', 2, '2019-07-14'],
  ])('%s plays at %s for %d s', async ([name, size, seconds, dated]) => {
    const { site, add } = await setUp('ffmpeg');
    const { photo, refusal } = await add(name, read(name));
    expect(refusal).toBeUndefined();
    await site.worker.drain();
    expect(await rowOf(site, photo)).toMatchObject({ plays_everywhere: 1, conversion: null, dated });
    const files = await expectCleanCopies(site, photo, { size, seconds, secrets: ['MDPM'], within: 0.15 });
    if (!size) return;
    expect(`${photo.width}x${photo.height}`).toBe(size);
    if (!/interlaced|avchd/.test(name)) return;
    expect(await combedFrames(files['converted.mp4'])).toBe(0);
    expect(await combing(files['960.webp'])).toBeLessThan(0.8);
  });

  test('without ffmpeg, the old formats are refused with the reason', async () => {
    const { add } = await setUp('off');
    for (const [name] of oldFormats)
      expect((await add(name, read(name))).refusal.description).toContain('without the ffmpeg converter');
  });

  test.for([
    ['IMG_0001.JPG', 'IMG_0001.MOV'],
    ['IMG_0001.MOV', 'IMG_0001.JPG'],
  ])('%s and then %s are one item', async (names) => {
    const { site, add } = await setUp('off');
    for (const name of names) await add(name, read(name));
    const rows = await rowsOf(site, 'media');
    expect(rows.map(({ kind, collection }) => `${kind} ${collection}`).sort()).toEqual([
      'photo album',
      'video motion',
    ]);
  });
});

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { assert, describe, expect, test } from 'vitest';
import { forChange } from '~/platform/heavy-work/requester';
import { corpusFolder, corpusPhotos } from '../../../../tests/support/media-corpus';
import { colorError, cornersOf, halfOf } from '../../../../tests/support/photos';
import { readPhoto } from './read-photo.server';
import { renderPhoto } from './renditions/render-photo.server';

const requester = forChange('memorial');
const images = corpusPhotos();

describe.runIf(corpusFolder)('real photos', () => {
  test.each(images)('$file has its right size and no metadata', async ({ file, displayed, special }) => {
    const reading = await readPhoto(requester, join(corpusFolder, file));
    assert(reading.ok);
    expect(`${reading.width}x${reading.height}`).toBe(displayed);
    if (special.includes('capture date'))
      expect(reading.takenOn === null).toBe(special.includes('no capture'));

    const copy = await sharp(reading.display.data).metadata();
    expect(copy.width / copy.height).toBeCloseTo(reading.width / reading.height, 2);
    expect([copy.exif, copy.xmp, copy.icc]).toEqual([undefined, undefined, undefined]);
    expect(copy.pages > 1).toBe(special.includes('animated'));
    if (special.includes('transparency')) expect(copy.hasAlpha).toBe(true);
  });

  test.each(images)('half of $file is damaged', async ({ file }) => {
    const folder = mkdtempSync(join(tmpdir(), 'pawlight-corpus-'));
    writeFileSync(join(folder, file), halfOf(readFileSync(join(corpusFolder, file))));
    const reading = await readPhoto(requester, join(folder, file)).finally(() =>
      rmSync(folder, { recursive: true }),
    );
    expect(reading.ok || reading.reason).toBe('damaged');
  });

  test('one scene stored in each orientation comes out the same way up', async () => {
    const corners = [];
    for (const { file } of images.filter(({ special }) => special.includes('EXIF orientation'))) {
      const [copy] = await renderPhoto(requester, join(corpusFolder, file), [32]);
      corners.push(await cornersOf(copy.data));
    }
    expect(corners.length).toBeGreaterThan(1);
    for (const other of corners) expect(colorError(other, corners[0])).toBeLessThan(20);
  });
});

import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, assert, describe, expect, test } from 'vitest';
import { forChange } from '~/platform/heavy-work/requester';
import { livePhotoExif } from '../../../../tests/support/live-photo-still';
import {
  colorSpaces,
  exifTurnedHeic,
  inColorSpace,
  rawPhotos,
  thumbnailPage,
  withPngChunk,
} from '../../../../tests/support/odd-photos';
import { heicPhoto } from '../../../../tests/support/heif-photos';
import { colorError, CORNERS, cornersOf, halfOf, picture } from '../../../../tests/support/photos';
import { exifBlock, rgbPage, tiffFile } from '../../../../tests/support/tiff';
import { readPhoto } from './read-photo.server';
import { renderPhoto } from './renditions/render-photo.server';

const requester = forChange('memorial');
const folder = mkdtempSync(join(tmpdir(), 'pawlight-odd-photos-'));
afterAll(() => {
  rmSync(folder, { recursive: true });
});

function saved(file) {
  const path = join(folder, randomUUID());
  writeFileSync(path, file);
  return path;
}

const read = async (file, options = {}) => readPhoto(requester, saved(await file), options);

async function accepted(file, options = {}) {
  const reading = await read(file, options);
  assert(reading.ok, JSON.stringify(reading.ok || reading));
  return reading;
}

async function expectCorners({ data }, expected, within = 6) {
  const corners = await cornersOf(data);
  expect(colorError(corners, expected), JSON.stringify(corners)).toBeLessThanOrEqual(within);
}

const inOrder = (order) => order.map((corner) => CORNERS[corner]);

describe('color spaces without a profile', () => {
  const cases = Object.keys(inColorSpace).flatMap((format) =>
    Object.keys(colorSpaces).map((space) => [format, space]),
  );
  test.each(cases)('a %s in %s looks as it does in Chromium', async (format, space) => {
    const { codePoints, shown } = colorSpaces[space];
    const file = await inColorSpace[format](codePoints);
    await expectCorners((await accepted(file)).display, shown, 8);
    const [turned] = await renderPhoto(requester, saved(file), [64], 180);
    await expectCorners(turned, shown.toReversed(), 8);
  });

  test('an HDR picture that says it is dim is darkened less', async () => {
    const file = withPngChunk(await inColorSpace.png([9, 16]), 'cLLI', [0, 0x3d, 0x09, 0, 0, 0, 0, 0]);
    await expectCorners((await accepted(file)).display, [
      [190, 88, 43],
      [0, 170, 59],
      [30, 124, 250],
    ]);
  });

  test('transparency and grays survive the conversion', async () => {
    const gray = await picture({ color: '#808080' }).ensureAlpha(0.5).toColorspace('b-w').png().toBuffer();
    await expectCorners((await accepted(withPngChunk(gray, 'cICP', [12, 13, 0, 1]))).display, [
      [128, 128, 128, 128],
    ]);
  });
});

describe('a HEIC’s EXIF', () => {
  test.each([
    [2, [1, 0, 3, 2]],
    [3, [3, 2, 1, 0]],
    [4, [2, 3, 0, 1]],
    [5, [0, 2, 1, 3]],
    [6, [2, 0, 3, 1]],
    [7, [3, 1, 2, 0]],
    [8, [1, 3, 0, 2]],
  ])('orientation %i turns a HEIC that has no box for it', async (orientation, order) => {
    const reading = await accepted(exifTurnedHeic(orientation));
    const size = orientation < 5 ? { width: 128, height: 64 } : { width: 64, height: 128 };
    expect(reading).toMatchObject({ ...size, display: size });
    await expectCorners(reading.display, inOrder(order));
  });

  test('does not turn one that a box or a converter has turned', async () => {
    const boxed = await accepted(heicPhoto({ quarterTurnsLeft: 3, exif: exifBlock({ 0x112: 6 }) }));
    await expectCorners(boxed.display, inOrder([2, 0, 3, 1]));
    const exif = exifBlock({ 0x112: 6 }, { 0xa002: 64, 0xa003: 128 });
    await expectCorners((await accepted(heicPhoto({ quarterTurnsLeft: null, exif }))).display, CORNERS);
  });

  test('gives its Live Photo identifier', async () => {
    expect((await accepted(heicPhoto({ exif: livePhotoExif('A1B2-C3') }))).livePhotoId).toBe('A1B2-C3');
  });
});

describe('a picture behind a thumbnail', () => {
  const makers = ['dng', 'nef', 'arw', 'pef', 'cr2'];

  test.each(makers)(
    'a %s is shown by its full-size JPEG, upright, dated and with no place',
    async (maker) => {
      const reading = await accepted((await rawPhotos({ orientation: 6 }))[maker]);
      expect(reading).toMatchObject({ width: 480, height: 640, takenOn: '2018-04-21T10:00:00' });
      await expectCorners(reading.display, inOrder([2, 0, 3, 1]));
      expect((await sharp(reading.display.data).metadata()).exif).toBeUndefined();
    },
  );

  test.each(makers)('a %s with a smaller JPEG, or none, is refused as RAW', async (maker) => {
    for (const previewWidth of [320, 0])
      expect(await read((await rawPhotos({ previewWidth }))[maker])).toEqual({ ok: false, reason: 'raw' });
  });

  test('half a DNG is not taken for its thumbnail', async () => {
    expect((await read((await rawPhotos()).dng.subarray(0, 59_000))).ok).toBe(false);
  });

  test.each([
    [320, 320],
    [0, 160],
  ])('a stored DNG whose JPEG is %i wide is still read and turned, at %i', async (previewWidth, width) => {
    const { dng } = await rawPhotos({ previewWidth });
    expect(await accepted(dng, { wasStored: true })).toMatchObject({ width });
    expect(await renderPhoto(requester, saved(dng), [120], 90)).toMatchObject([{ width: 120, height: 160 }]);
  });

  test('a TIFF is shown by the page that its first is a reduced copy of', async () => {
    const [thumbnail, full] = [await thumbnailPage(), await rgbPage(640, 480)];
    for (const pages of [
      [thumbnail, full],
      [{ ...thumbnail, 0xfe: 0 }, full],
      [{ ...thumbnail, 0x14a: { at: [full] } }],
    ]) {
      const reading = await accepted(tiffFile(pages));
      expect(reading).toMatchObject({ width: 640, height: 480 });
      await expectCorners(reading.display, CORNERS);
    }
    expect(await read(tiffFile([thumbnail, full]).subarray(0, 57_800))).toEqual({
      ok: false,
      reason: 'damaged',
    });
  });

  test('a TIFF of several pictures is shown by its first', async () => {
    expect(await accepted(tiffFile([await rgbPage(300, 400), await rgbPage(640, 480)]))).toMatchObject({
      width: 300,
    });
  });
});

describe.each([false, true])('a JPEG with no end marker (progressive: %s)', (progressive) => {
  const make = () => picture({ width: 203, height: 157, noisy: true }).jpeg({ progressive }).toBuffer();

  test('is whole', async () => {
    const file = await make();
    const { display } = await accepted(file);
    const cut = file.subarray(0, -2);
    for (const part of [file.subarray(0, -1), cut, Buffer.concat([cut, Buffer.alloc(500)])])
      expect((await accepted(part)).display.data.equals(display.data)).toBe(true);
  });

  test('is damaged if any of its picture is missing too', async () => {
    const file = await make();
    const parts = [
      ...[6, 20, 200, 2000].map((missing) => file.subarray(0, -missing)),
      halfOf(file),
      Buffer.concat([halfOf(file), Buffer.alloc(500)]),
      file.subarray(0, file.lastIndexOf('ffda', undefined, 'hex')),
    ];
    for (const [index, part] of parts.entries())
      expect((await read(part)).reason, `part ${index}`).toBe('damaged');
  });
});

describe.each([
  { progressive: true },
  { optimizeCoding: true },
  { optimizeCoding: false },
  { optimizeCoding: false, chromaSubsampling: '4:4:4' },
])('a JPEG made with %j', (options) => {
  const make = () => picture({ width: 208, height: 152, noisy: true }).jpeg(options).toBuffer();
  const withZeros = (file) => Buffer.concat([file, Buffer.alloc(100_000)]);

  test('is damaged if zeros stand for its end, or it is cut in its last row', async () => {
    const file = await make();
    const cut = file.subarray(0, -100);
    for (const [index, part] of [withZeros(halfOf(file)), withZeros(cut), cut].entries())
      expect((await read(part)).reason, `part ${index}`).toBe('damaged');
  });

  test('is whole with zeros after its picture', async () => {
    const file = await make();
    for (const whole of [file, file.subarray(0, -2)]) await accepted(withZeros(whole));
  });
});

test('a plain JPEG whose own data ends in zeros is whole without its end marker', async () => {
  const file = (await picture({ width: 256, height: 256, color: '#808080' }).jpeg().toBuffer()).subarray(
    0,
    -2,
  );
  expect(file.subarray(-20)).toEqual(Buffer.alloc(20));
  await accepted(file);
});

test('a stored JPEG whose second half is zeros is still read and turned', async () => {
  const whole = await picture({ width: 208, height: 152, noisy: true }).jpeg().toBuffer();
  const file = Buffer.concat([halfOf(whole), Buffer.alloc(100_000)]);
  await accepted(file, { wasStored: true });
  expect(await renderPhoto(requester, saved(file), [76], 90)).toMatchObject([{ width: 76, height: 104 }]);
});

test('a HEIC whose header breaks one of libheif’s limits is damaged', async () => {
  const file = heicPhoto();
  // The width becomes a count of data references.
  const at = file.indexOf('ispe');
  file.write('dref', at);
  file[at + 8] = 0xff;
  expect(await read(file)).toEqual({ ok: false, reason: 'damaged' });
});

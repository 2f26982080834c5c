import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import readExif from 'exif-reader';
import sharp from 'sharp';
import { afterAll, assert, describe, expect, test } from 'vitest';
import { forChange } from '~/platform/heavy-work/requester';
import { heicPhoto } from '../../../../tests/support/heif-photos';
import {
  animatedGif,
  animatedWebp,
  bmpPhoto,
  colorError,
  CORNERS,
  cornersOf,
  halfOf,
  jpegPhoto,
  oversizedJpeg,
  oversizedPng,
  picture,
  svgFile,
} from '../../../../tests/support/photos';
import { readPhoto } from './read-photo.server';
import { renderPhoto } from './renditions/render-photo.server';

const requester = forChange('memorial');
const folder = mkdtempSync(join(tmpdir(), 'pawlight-photos-'));
afterAll(() => {
  rmSync(folder, { recursive: true });
});

function saved(file) {
  const path = join(folder, `${randomUUID()}.jpg`);
  writeFileSync(path, file);
  return path;
}

const read = async (file) => readPhoto(requester, saved(await file));

async function accepted(file) {
  const reading = await read(file);
  assert(reading.ok, JSON.stringify(reading.ok || reading));
  return reading;
}

async function expectCorners(rendition, expected = CORNERS) {
  expect(colorError(await cornersOf(rendition.data), expected)).toBeLessThanOrEqual(5);
}

const FORMATS = Object.entries({
  jpeg: () => jpegPhoto(),
  png: () => picture().png().toBuffer(),
  gif: () => picture().gif().toBuffer(),
  webp: () => picture().webp().toBuffer(),
  avif: () => picture().avif({ effort: 0 }).toBuffer(),
  tiff: () => picture().tiff({ compression: 'lzw' }).toBuffer(),
  heic: () => heicPhoto(),
  bmp: () => bmpPhoto(),
});

describe('formats', () => {
  test.each(FORMATS)('a %s is known by its content and keeps its colors', async (format, make) => {
    const reading = await accepted(make());
    expect(reading).toMatchObject({ contentType: `image/${format}`, animated: false, takenOn: null });
    const { width, height } = reading;
    expect(await sharp(reading.display.data).metadata()).toMatchObject({ format: 'webp', width, height });
    await expectCorners(reading.display);
  });

  test.each([{ topDown: true }, { depth: 8 }, { depth: 32 }, { gap: 10 }])(
    'a BMP with %o is upright and visible',
    async (options) => {
      const { display } = await accepted(bmpPhoto(options));
      await expectCorners(
        display,
        CORNERS.map((color) => [...color, 255]),
      );
    },
  );

  test.each([
    ['PNG', () => picture().ensureAlpha(0.5).png().toBuffer()],
    ['BMP', () => bmpPhoto({ depth: 32, alpha: 128 })],
  ])('a %s keeps its transparency', async (_, make) => {
    await expectCorners(
      (await accepted(make())).display,
      CORNERS.map((color) => [...color, 128]),
    );
  });

  test.each([
    ['GIF', animatedGif],
    ['WebP', animatedWebp],
  ])('an animated %s still moves at every size', async (_, make) => {
    const file = await make({ width: 400, height: 200 });
    const reading = await accepted(file);
    expect(reading).toMatchObject({ animated: true, width: 400, height: 200 });
    for (const { data, width, height } of [
      reading.display,
      ...(await renderPhoto(requester, saved(file), [320])),
    ]) {
      expect(height).toBe(width / 2);
      expect(await sharp(data).metadata()).toMatchObject({ width, height, delay: [200, 200, 200, 200] });
      expect(colorError(await cornersOf(data, 2), [CORNERS[2]])).toBeLessThanOrEqual(5);
    }
  });

  test('a very tall picture fits in a WebP', async () => {
    const { display } = await accepted(jpegPhoto({ width: 200, height: 20_000 }));
    expect(await sharp(display.data).metadata()).toMatchObject({ width: 163, height: 16_300 });
  });
});

describe('orientation', () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])('EXIF orientation %i comes out upright', async (orientation) => {
    const reading = await accepted(jpegPhoto({ width: 1200, height: 1800, orientation }));
    expect(reading).toMatchObject({ width: 1200, height: 1800, display: { width: 960, height: 1440 } });
    await expectCorners(reading.display);
  });

  test('a turned HEIC is turned once', async () => {
    const reading = await accepted(heicPhoto({ quarterTurnsLeft: 1 }));
    expect(reading).toMatchObject({ width: 64, height: 128 });
    await expectCorners(reading.display, [CORNERS[1], CORNERS[3], CORNERS[0], CORNERS[2]]);
  });
});

describe('color', () => {
  test('a Display P3 JPEG is converted to sRGB', async () => {
    const file = await picture().withIccProfile('p3').jpeg({ quality: 95 }).toBuffer();
    expect(colorError(await cornersOf(file), CORNERS)).toBeGreaterThan(15);
    await expectCorners((await accepted(file)).display);
  });

  test('a Display P3 HEIC is converted to sRGB', async () => {
    const { icc } = await sharp(await picture().withIccProfile('p3').png().toBuffer()).metadata();
    // CORNERS read as Display P3, by the CSS Color 4 matrices.
    const inSrgb = [
      [217, 42, 40],
      [0, 163, 56],
      [40, 81, 208],
      [236, 199, 0],
    ];
    await expectCorners((await accepted(heicPhoto({ icc }))).display, inSrgb);
  });

  test('a CMYK JPEG is converted to sRGB', async () => {
    const file = await picture({ color: '#b4825a' })
      .withIccProfile('cmyk')
      .toColorspace('cmyk')
      .jpeg()
      .toBuffer();
    expect((await sharp(file).metadata()).space).toBe('cmyk');
    // Ink cannot match the color exactly. This is what Little CMS's jpgicc makes of the same file.
    await expectCorners((await accepted(file)).display, [[0xb3, 0x7e, 0x4c]]);
  });

  test.each([undefined, 'srgb', 'p3'])('a 16-bit PNG with profile %s keeps its colors', async (profile) => {
    const image = picture().toColorspace('rgb16').png();
    const file = await (profile ? image.withIccProfile(profile) : image).toBuffer();
    expect(await sharp(file).metadata()).toMatchObject({ depth: 'ushort', hasProfile: Boolean(profile) });
    await expectCorners((await accepted(file)).display);
  });

  test('a gray JPEG stays gray', async () => {
    const file = picture({ color: '#808080' }).toColorspace('b-w').jpeg().toBuffer();
    await expectCorners((await accepted(file)).display, [[128, 128, 128]]);
  });

  test('the placeholder is the average color, with transparency as white', async () => {
    const { color } = await accepted(jpegPhoto());
    expect(colorError([[...Buffer.from(color.slice(1), 'hex')]], [[135, 125, 95]])).toBeLessThanOrEqual(3);
    expect((await accepted(picture().ensureAlpha(0).png().toBuffer())).color).toBe('#ffffff');
  });
});

describe('metadata', () => {
  test('no copy carries the location or any other metadata', async () => {
    const file = await sharp(await jpegPhoto({ gps: true }))
      .keepMetadata()
      .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">home</x:xmpmeta>')
      .toBuffer();
    const original = await sharp(file).metadata();
    expect(readExif(original.exif).GPSInfo.GPSLatitude).toEqual([41, 52, 0]);
    expect(original.xmp).toBeDefined();
    for (const { data } of [
      (await accepted(file)).display,
      ...(await renderPhoto(requester, saved(file), [320])),
    ]) {
      const { exif, xmp, icc } = await sharp(data).metadata();
      expect([exif, xmp, icc]).toEqual([undefined, undefined, undefined]);
    }
  });

  test('the time taken is the wall clock of the camera', async () => {
    expect((await accepted(jpegPhoto({ takenOn: '2020-01-05T23:30:00' }))).takenOn).toBe(
      '2020-01-05T23:30:00',
    );
  });

  test.each([
    '0000-00-00T00:00:00',
    '2021-02-31T10:00:00',
    '2999-01-01T10:00:00',
    '1970-01-01T00:00:07',
    'soon',
  ])('a time taken of %s is dropped', async (takenOn) => {
    expect((await accepted(jpegPhoto({ takenOn }))).takenOn).toBeNull();
  });
});

describe('refusals', () => {
  test.each([
    ['an SVG', svgFile()],
    ['an SVG that opens like an AVIF', `<!--ftypavif-->${svgFile()}`],
    ['text', 'She loved the garden.'],
    ['text that opens like a BMP', 'BMW rides were her favorite thing, with the window down all the way.'],
    ['an empty file', ''],
    ['a video', Buffer.from('\0\0\0\x14ftypqt  \0\0\0\0qt  ')],
  ])('%s is not an image', async (_, file) => {
    expect(await read(file)).toEqual({ ok: false, reason: 'not-an-image' });
  });

  test.each([
    ...FORMATS,
    ['progressive JPEG', () => picture().jpeg({ progressive: true }).toBuffer()],
    ['animated GIF', animatedGif],
    ['animated WebP', animatedWebp],
  ])('a %s that is cut short is damaged', async (_, make) => {
    const file = await make();
    for (const part of [
      file.subarray(0, 30),
      halfOf(file),
      file.subarray(0, Math.floor(file.length * 0.9)),
    ]) {
      expect(await read(part), `${part.length} of ${file.length}`).toEqual({ ok: false, reason: 'damaged' });
    }
  });

  test('a HEIC with a phone maker’s data after it is whole', async () => {
    await accepted(Buffer.concat([heicPhoto(), Buffer.from('MotionPhoto_Data and the rest of it')]));
  });

  test('a GIF that lacks only its closing byte is whole', async () => {
    expect((await accepted((await animatedGif()).subarray(0, -1))).animated).toBe(true);
  });

  test.each([
    ['JPEG', oversizedJpeg, 210],
    ['PNG', oversizedPng, 60],
    ['HEIC', () => heicPhoto({ claimedSize: [8000, 8000] }), 60],
    ['BMP', () => bmpPhoto().fill(Buffer.from([0, 0x20, 0, 0]), 18, 26), 60],
  ])('an oversized %s is refused from its header', async (_, make, megapixelLimit) => {
    expect(await read(make())).toEqual({ ok: false, reason: 'too-many-pixels', megapixelLimit });
  });

  test('a JPEG may have more pixels than other formats', async () => {
    expect(await accepted(jpegPhoto({ width: 8000, height: 8000, color: 'tan' }))).toMatchObject({
      width: 8000,
    });
  });

  test('every frame counts against the limit', async () => {
    const gif = await animatedGif({ frames: 61 });
    gif.writeUInt16LE(1000, 6);
    gif.writeUInt16LE(1000, 8);
    expect(await read(gif)).toEqual({ ok: false, reason: 'too-many-pixels', megapixelLimit: 60 });
  });

  test('a missing file throws', async () => {
    await expect(readPhoto(requester, join(folder, 'missing'))).rejects.toMatchObject({ code: 'ENOENT' });
  });
});

describe('further sizes', () => {
  test.each(FORMATS)('a %s is rendered at each width and never upscaled', async (_, make) => {
    const file = await make();
    const { width } = await accepted(file);
    const renditions = await renderPhoto(requester, saved(file), [48, 2048]);
    expect(renditions.map((rendition) => rendition.width)).toEqual([48, width]);
    for (const rendition of renditions) {
      expect(await sharp(rendition.data).metadata()).toMatchObject({
        width: rendition.width,
        height: rendition.height,
      });
      expect(colorError(await cornersOf(rendition.data), CORNERS)).toBeLessThanOrEqual(12);
    }
  });
});

import { expect, onTestFinished, test } from 'vitest';
import { heicGrid } from '../../../../../tests/support/heif-photos';
import { HeicImage } from './libheif.server';
import { readBands } from './read-bands.server';

const cases = [undefined, [300, 80, 10, 4]].flatMap((crop) =>
  [undefined, 0, 1].flatMap((mirror) =>
    [0, 1, 2, 3].map((quarterTurnsLeft) => ({ quarterTurnsLeft, mirror, crop })),
  ),
);

test.each(cases)('tile by tile, a HEIC is the picture that libheif decodes whole: %j', (options) => {
  const image = new HeicImage(heicGrid(options));
  onTestFinished(() => image.close());
  const whole = [];
  image.decode(null, ({ data, stride, width, height }) => {
    for (let y = 0; y < height; y++)
      whole.push(Buffer.from(data.subarray(y * stride, y * stride + width * 3)));
  });

  const bands = Array.from(readBands(image), ({ data }) => Buffer.from(data));
  expect(bands.length > 1).toBe(!options.crop);
  expect(Buffer.concat(bands).equals(Buffer.concat(whole))).toBe(true);
});

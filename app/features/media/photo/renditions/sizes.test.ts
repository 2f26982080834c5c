import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renditionHeight, displayWidth, photoWidths } from './sizes';

test.each([
  [4032, 3024, [160, 320, 480, 640, 960, 1440, 2048], 960],
  [1200, 1800, [160, 320, 480, 640, 960, 1200], 960],
  [1000, 750, [160, 320, 480, 640, 1000], 1000],
  [245, 245, [160, 245], 245],
  [1080, 20_000, [160, 320, 480, 657], 657],
])('a photo of %i by %i has the widths %j and is shown at %i', (width, height, widths, display) => {
  expect(photoWidths(width, height)).toEqual(widths);
  expect(displayWidth(width, height)).toBe(display);
});

test('every photo has ascending widths that include the display width and fit in a WebP', () => {
  const side = fc.integer({ min: 1, max: 65_535 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      const widths = photoWidths(width, height);
      const widest = widths.at(-1);
      expect(widths).toEqual([...new Set(widths)].sort((a, b) => a - b));
      expect(widths).toContain(displayWidth(width, height));
      expect(widest).toBeLessThanOrEqual(width);
      expect(renditionHeight(width, height, widest)).toBeLessThanOrEqual(16_383);
      expect(widest * renditionHeight(width, height, widest)).toBeLessThan(8_010_000);
    }),
  );
});

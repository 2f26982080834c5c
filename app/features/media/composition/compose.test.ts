import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compose, phoneCanvas, wideCanvas } from './compose';

const shapes = fc.array(fc.constantFrom(0.45, 9 / 16, 2 / 3, 3 / 4, 1, 4 / 3, 3 / 2, 16 / 9, 2, 5), {
  minLength: 1,
  maxLength: 9,
});

test.each([phoneCanvas, wideCanvas])(
  'at $width pixels no picture is cropped, covered or too small to tap',
  (canvas) => {
    fc.assert(
      fc.property(shapes, (ratios) => {
        const { tiles, height } = compose(ratios, canvas);
        expect(tiles).toHaveLength(ratios.length);
        for (const [index, tile] of tiles.entries()) {
          expect(tile.width / tile.height).toBeCloseTo(ratios[index]);
          expect(Math.min(tile.width, tile.height)).toBeGreaterThanOrEqual(44);
          expect(tile.left + tile.width).toBeLessThan(canvas.width + 0.01);
          expect(tile.top + tile.height).toBeLessThan(height + 0.01);
          for (const earlier of tiles.slice(0, index))
            expect(tile.left > earlier.left + earlier.width || tile.top > earlier.top + earlier.height).toBe(
              true,
            );
        }
      }),
      { seed: 7, numRuns: 150 },
    );
  },
);

test.each([phoneCanvas, wideCanvas])(
  'at $width pixels the first of a phone’s photos is clearly the largest',
  (canvas) => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(3 / 4, 4 / 3), { minLength: 2, maxLength: 9 }), (ratios) => {
        const [first, ...others] = compose(ratios, canvas).tiles.map(({ width, height }) => width * height);
        expect(first).toBeGreaterThan(1.3 * Math.max(...others));
      }),
      { seed: 7, numRuns: 150 },
    );
  },
);

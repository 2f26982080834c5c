import { describe, expect, test } from 'vitest';
import { bookSizes } from '../book-sizes';
import { cropToShape } from './photo-fit';
import { photoPages } from './photo-pages';

const shapes = [
  [4032, 3024],
  [3024, 4032],
  [3000, 3000],
  [640, 480],
  [8000, 1500],
  [1080, 2340],
  [3000, 2000],
  [200, 260],
  [90, 4000],
  [4000, 40],
  [1, 1],
];
const mixed = Array.from({ length: 66 }, (_, id) => {
  const [width, height] = shapes[(id * 7 + Math.floor(id / 11)) % shapes.length];
  return { id, width, height, dated: '2015', caption: ['', 'Asleep', 'x '.repeat(150)][id % 3] };
});
const pagesOf = (photos, size) => photoPages([{ title: 'A life', years: null, photos }], size);
const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.01 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.01;

describe.each(Object.entries(bookSizes))('%s', (_, size) => {
  const pages = pagesOf(mixed, size);

  test('every photo is there once, in order, undistorted and at most slightly cropped', () => {
    const placed = pages.flatMap(({ photos }) => photos);
    expect(placed.map(({ photo }) => photo)).toEqual(mixed);
    for (const { photo, box, crop = { width: 1, height: 1 } } of placed) {
      expect(box.width / box.height).toBeCloseTo((photo.width * crop.width) / (photo.height * crop.height));
      expect(crop.width * crop.height).toBeGreaterThanOrEqual(0.92);
    }
  });

  test('nothing overlaps, and only a full page leaves the margins', () => {
    const { bleed, margin, width, height } = size;
    for (const { photos } of pages.filter(({ arrangement }) => arrangement !== 'full')) {
      const boxes = photos.flatMap(({ box, caption }) => [box, caption]);
      for (const box of boxes) {
        expect(boxes.filter((other) => other !== box && overlap(box, other))).toEqual([]);
        expect(Math.min(box.x - margin.inside, box.y - margin.top) - bleed).toBeGreaterThan(-0.01);
        expect(box.x + box.width - bleed).toBeLessThan(width - margin.outside + 0.01);
        expect(box.y + box.height - bleed).toBeLessThan(height - margin.bottom + 0.01);
      }
    }
  });

  test('a caption has room to be read, even beside a panorama or under a sliver', () => {
    for (const { photo, caption } of pages.flatMap(({ photos }) => photos)) {
      expect(caption.width).toBeGreaterThan(70);
      // A letter of 8 points takes about 4 by 11.
      expect(caption.width * caption.height).toBeGreaterThan(photo.caption.length * 44);
    }
  });

  test('some photos get a full page, but never a small one', () => {
    const full = pages.filter(({ arrangement }) => arrangement === 'full');
    expect(full.length).toBeGreaterThan(2);
    expect(full.filter(({ photos }) => photos[0].photo.width < 1000)).toEqual([]);
  });

  test.each(shapes.slice(0, 3))('pages vary even when every photo is %i by %i', (width, height) => {
    const same = pagesOf(Array(40).fill({ width, height }), size).map(({ arrangement }) => arrangement);
    expect(same.filter((arrangement, at) => arrangement === same[at - 1])).toEqual([]);
    expect(new Set(same).size).toBeGreaterThan(3);
  });
});

test('a deeper crop needs the owner’s focal point, or a frame that it holds whole', () => {
  const photo = { width: 4000, height: 3000 };
  expect(cropToShape(photo, 1)).toBeNull();
  expect(cropToShape({ ...photo, focal: { x: 90, y: 50 } }, 1)).toEqual({
    left: 0.25,
    top: 0,
    width: 0.75,
    height: 1,
  });
  expect(cropToShape({ ...photo, frame: { x: 32, y: 50, zoom: 1 } }, 1)).toMatchObject({ left: 0 });
  expect(cropToShape({ width: 3000, height: 4000, frame: { x: 50, y: 50, zoom: 1 } }, 1)).toBeNull();
});

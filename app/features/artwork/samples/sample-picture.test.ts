import sharp from 'sharp';
import { expect, test } from 'vitest';
import { samplePictureSvg } from './sample-picture';

const pictures = [
  ['bella-moon', 800, 900],
  ['bella-window', 800, 1000],
  ['bella-asleep', 1200, 800],
  ['bella-kitten', 900, 900],
  ['max-sunset', 800, 900],
  ['max-beach', 1200, 800],
  ['max-walk', 1200, 800],
  ['max-puppy', 800, 1000],
  ['buddy-butterfly', 800, 900],
  ['buddy-stick', 1200, 800],
  ['buddy-snow', 900, 900],
  ['buddy-porch', 1200, 800],
  ['clementine-blossom', 800, 900],
  ['clementine-books', 1200, 800],
  ['clementine-flowerpot', 900, 900],
  ['clementine-leap', 1200, 800],
] as const;

test.each(pictures)('%s fills a frame of %i by %i', async (name, width, height) => {
  const { data, info } = await sharp(Buffer.from(samplePictureSvg(name) ?? ''))
    .extractChannel('alpha')
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect([info.width, info.height]).toEqual([width, height]);
  expect(data.every((alpha) => alpha === 255)).toBe(true);
});

test.each(pictures)('%s is small and stands alone', (name) => {
  const svg = samplePictureSvg(name) ?? '';
  expect(Buffer.byteLength(svg)).toBeLessThan(15_000);
  expect(svg).not.toMatch(/<(text|style|script|image|filter)|style=|href="[^#]|NaN|undefined/);
  const ids = [...svg.matchAll(/ id="(\w+)"/g)].map(([, id]) => id);
  expect(new Set(ids).size).toBe(ids.length);
  for (const [, id] of svg.matchAll(/(?:href="|url\()#(\w+)/g)) expect(ids).toContain(id);
});

test('every sample picture is different from the others and the same each time', () => {
  const drawAll = () => pictures.map(([name]) => samplePictureSvg(name));
  expect(new Set(drawAll()).size).toBe(pictures.length);
  expect(drawAll()).toEqual(drawAll());
});

test.each(['', 'bella', 'Bella-Moon', 'constructor', '__proto__'])('%j names no picture', (name) => {
  expect(samplePictureSvg(name)).toBeNull();
});

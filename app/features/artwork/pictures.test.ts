import { brotliCompressSync } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { animalKinds } from '~/features/memorials/pets/animal-kinds';
import { themes } from '~/features/memorials/themes';
import { contrast } from './contrast';
import { palettes } from '~/lib/palettes';
import { loveSvg } from './love-scene';
import { portraitSvg } from './portrait';
import { closingSvg, lightsSvg, sceneSvg } from './scene';

async function rasterize(svg) {
  const { data, info } = await sharp(Buffer.from(svg))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const colorAt = (x, y) => {
    const start = (y * info.width + x) * 4;
    return `#${data.toString('hex', start, start + 3)}`;
  };
  let opaque = true;
  for (let alpha = 3; alpha < data.length; alpha += 4) opaque &&= data[alpha] === 255;
  return { size: [info.width, info.height], opaque, colorAt };
}

function expectSmallAndStandalone(svg, kilobytes = 14) {
  expect(Buffer.byteLength(svg)).toBeLessThan(kilobytes * 1024);
  expect(brotliCompressSync(svg).length).toBeLessThan(4 * 1024);
  expect(svg).not.toMatch(/<(text|style|script|image|filter)|style=|href="[^#]|NaN|undefined/);
  const ids = [...svg.matchAll(/ id="(\w+)"/g)].map(([, id]) => id);
  expect(new Set(ids).size).toBe(ids.length);
  for (const [, id] of svg.matchAll(/(?:href="|url\()#(\w+)/g)) expect(ids).toContain(id);
}

function colorsInRow(colorAt, y) {
  return [...new Set(Array.from({ length: 2000 }, (_, x) => colorAt(x, y)))];
}

describe.each(themes)('the %s theme', (theme) => {
  test('has a banner that fills its frame and ends in the paper color', async () => {
    expectSmallAndStandalone(sceneSvg(theme));
    const { size, opaque, colorAt } = await rasterize(sceneSvg(theme));
    expect(size).toEqual([1600, 420]);
    expect(opaque).toBe(true);
    const bottomRow = new Set(Array.from({ length: 1600 }, (_, x) => colorAt(x, 419)));
    expect([...bottomRow]).toEqual([palettes[theme].paper]);
  });

  test('has a view at dusk that runs from the paper to a ground on which names can be read', async () => {
    expectSmallAndStandalone(lightsSvg(theme), 18);
    const { size, opaque, colorAt } = await rasterize(lightsSvg(theme));
    expect(size).toEqual([2000, 520]);
    expect(opaque).toBe(true);
    expect(colorsInRow(colorAt, 0)).toEqual([palettes[theme].paper]);
    expect(colorsInRow(colorAt, 519)).toEqual([palettes[theme].ground]);
    const behindNames = [398, 410, 420, 440].flatMap((y) => colorsInRow(colorAt, y));
    expect(Math.min(...behindNames.map((color) => contrast('#fbf1e2', color)))).toBeGreaterThanOrEqual(4.5);
  });

  test('has a closing band with paper above and below it', async () => {
    expectSmallAndStandalone(closingSvg(theme));
    const { size, opaque, colorAt } = await rasterize(closingSvg(theme));
    expect(size).toEqual([2000, 220]);
    expect(opaque).toBe(true);
    for (const y of [0, 219]) expect(colorsInRow(colorAt, y)).toEqual([palettes[theme].paper]);
  });

  test('has a meadow for love with paper above and below it', async () => {
    for (const kind of animalKinds) expectSmallAndStandalone(loveSvg(kind, theme), 20);
    const { opaque, colorAt } = await rasterize(loveSvg('dog', theme));
    expect(opaque).toBe(true);
    for (const y of [0, 519]) expect(colorsInRow(colorAt, y)).toEqual([palettes[theme].paper]);
  });

  test.each(animalKinds)('has a %s portrait that fills its frame', async (kind) => {
    expectSmallAndStandalone(portraitSvg(kind, theme));
    const { size, opaque } = await rasterize(portraitSvg(kind, theme));
    expect(size).toEqual([800, 800]);
    expect(opaque).toBe(true);
  });
});

test('every picture is different from the others and the same each time', () => {
  const drawAll = () =>
    themes.flatMap((theme) => [
      sceneSvg(theme),
      lightsSvg(theme),
      closingSvg(theme),
      ...animalKinds.map((kind) => portraitSvg(kind, theme)),
    ]);
  const pictures = drawAll();
  expect(new Set(pictures).size).toBe(themes.length * (animalKinds.length + 3));
  expect(drawAll()).toEqual(pictures);
});

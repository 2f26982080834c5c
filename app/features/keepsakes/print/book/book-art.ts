import { hilltop } from '~/features/artwork/compose-portrait';
import { landscapes } from '~/features/artwork/landscapes';
import { loveSvg } from '~/features/artwork/love-scene';
import { portraitSvg } from '~/features/artwork/portrait';
import { heartPath } from '~/features/artwork/shapes/heart';
import { disc, place, repeat, shape, svgDocument } from '~/features/artwork/shapes/svg';
import type { Size } from '~/features/media/framing/frame';
import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';
import type { Theme } from '~/features/memorials/themes';
import type { OfferingCounts } from '~/features/tributes/candles-and-flowers/offering';
import { heartPlaces } from '~/features/tributes/love/heart-places';
import { palettes } from '~/lib/palettes';

/** How far down a cover the top of its hill is. The name stands on the dark ground below. */
export const coverHorizon = 0.7;
const hilltopY = 616;

/** The theme's landscape, filling a page. The animal is left out where a photo will stand. */
export function coverSvg(theme: Theme, animal: AnimalKind | null, { width, height }: Size): string {
  const landscape = landscapes[theme];
  const { silhouette } = landscape.inks;
  const scale = Math.max(width / 800, (coverHorizon * height) / hilltopY);
  const view = [
    400 - width / scale / 2,
    hilltopY - (coverHorizon * height) / scale,
    width / scale,
    height / scale,
  ];
  const layers = [
    animal ? portraitSvg(animal, theme) : landscape.backdrop().join('') + hilltop(landscape),
    // Plain ground, so that no grass or glint lies behind the name.
    shape('M-10 694C130 660 230 644 400 644S670 660 810 694V1200H-10Z', silhouette),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${view.join(' ')}">${layers.join('')}</svg>`;
}

// Both are rooted at the origin, and about 50 tall.
const candle =
  [22, 16, 11].map((radius) => disc(0, -37, radius, '#f2b25c', 0.15)).join('') +
  shape('M0-49C6-40 7-30 0-28C-7-30-6-40 0-49Z', '#f2a340') +
  shape('M0-39C3-35 2-29 0-29C-2-29-3-35 0-39Z', '#fff3cf') +
  shape('M-8-22q0-3 3-3H5q3 0 3 3V-2q0 2-8 2t-8-2Z', '#d9bf94') +
  shape('M-8-22q0-3 3-3H5q3 0 3 3v3c-2 3-4-2-6 1s0 6-2.5 6S-2-20-5-19s-3-1-3-3Z', '#eddcbb');

const flower =
  shape('M-1-28Q-3-12 0 0H2Q-1-12 1-28ZM0-7Q6-18 14-16Q11-6 0-7M-1-12Q-5-20-12-19Q-10-11-1-12', '#8fb08f') +
  [0, 72, 144, 216, 288].map((turn) => place(disc(0, -8, 6, '#c9a3cf'), { x: 0, y: -36, turn })).join('') +
  disc(0, -36, 4, '#f7d58b');

export const offeringIcons = {
  candle: svgDocument(44, 60, [place(candle, { x: 22, y: 60 })]),
  flower: svgDocument(44, 60, [place(flower, { x: 22, y: 60 })]),
  love: svgDocument(44, 60, [place(shape(heartPath, '#e2647c'), { x: 22, y: 46, scale: 1.4 })]),
};

const mostDrawn = { candles: 19, flowers: 8 };

/** The landscape at dusk, 1100 by 560, with as many candles and flowers as were left, up to a few rows. */
export function lightsPictureSvg(theme: Theme, counts: OfferingCounts): string {
  // From the middle outwards, in turn to each side.
  const stand = (count: number, first: number, apart: number): { x: number; y: number; scale: number }[] =>
    Array.from({ length: count }, (_, index) => {
      const depth = (index * 0.618 + first) % 1;
      const step = Math.ceil(index / 2) * (index % 2 ? 1 : -1);
      return { x: 550 + (step - first) * apart, y: 530 - depth * 95, scale: 2.1 - depth * 1.1 };
    }).sort((a, b) => a.y - b.y);
  return svgDocument(1100, 560, [
    place(landscapes[theme].dusk().join(''), { x: -450, y: 0 }),
    shape('M-10 412C200 430 380 398 560 398S880 428 1110 416V570H-10Z', palettes[theme].ground),
    repeat(flower, stand(Math.min(counts.flowers, mostDrawn.flowers), 0.7, 118)),
    repeat(candle, stand(Math.min(counts.candles, mostDrawn.candles), 0, 54)),
  ]);
}

const heartColors = ['#e2566f', '#f7a3b2', '#f58a6e'];

/** The middle of the page's meadow, 1100 by 560, with a heart in its tree for each time that love was sent. */
export function lovePictureSvg(theme: Theme, animal: AnimalKind, count: number): string {
  const hearts = heartPlaces
    .slice(0, count)
    .map(
      (spot, index) =>
        `<path d="${heartPath}" transform="${spot}" fill="${heartColors[index % heartColors.length] ?? ''}"/>`,
    );
  const tree = `${loveSvg(animal, theme)}<g transform="translate(1000)" stroke="#fff8ee" stroke-width="1.4">${hearts.join('')}</g>`;
  return svgDocument(1100, 560, [place(tree, { x: -800, y: -90, scale: 1.35 })]);
}

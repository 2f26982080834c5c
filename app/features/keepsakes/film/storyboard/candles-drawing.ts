import { landscapes } from '~/features/artwork/landscapes';
import { band } from '~/features/artwork/shapes/land';
import { glow, verticalGradient } from '~/features/artwork/shapes/light';
import { line, place, repeat, shape, type Placement } from '~/features/artwork/shapes/svg';
import type { Theme } from '~/features/memorials/themes';
import { palettes } from '~/lib/palettes';
import { filmFormats, type FilmFormat } from '../film-format';

/** Where the dusk landscape goes, and where the front row of candles stands. */
const views = {
  tall: { landscape: { x: -1860, y: -120, scale: 2.4 }, foot: 980, inFront: 5 },
  wide: { landscape: { x: -640, y: -100, scale: 1.6 }, foot: 640, inFront: 9 },
};

/** Candles in the theme's landscape at dusk, above dark ground for their names. */
export function candlesDrawing(format: FilmFormat, theme: Theme, count: number): string[] {
  const { width, height } = filmFormats[format];
  const { landscape, foot, inFront } = views[format];
  const { ground } = palettes[theme];
  const dark = landscape.y + 415 * landscape.scale;
  return [
    place(landscapes[theme].dusk().join(''), landscape),
    band(width, dark - 110 * landscape.scale, dark, [`${ground}00`, `${ground}c0`, ground]),
    shape(`M0 ${dark - 1}H${width}V${height}H0Z`, ground),
    repeat(candle(), rows(count, inFront, width, foot).reverse()),
  ];
}

/** From the front row back, and from the middle of each row outward. */
function rows(count: number, inFront: number, width: number, foot: number): Placement[] {
  const placements: Placement[] = [];
  for (let row = 0; placements.length < count; row++) {
    const nearness = 0.72 ** row;
    const room = Math.floor(inFront / nearness) + (row % 2);
    const inRow = Math.min(room, count - placements.length);
    const step = width / (room + 0.4);
    // With few in a row behind, an even number stands between those in front.
    const shift = row > 0 && inRow % 2 === 1 ? 0.5 : 0;
    for (let at = 0; at < inRow; at++) {
      const uneven = Math.sin(placements.length * 2.4);
      placements.push({
        x: width / 2 + (at - (inRow - 1) / 2 + shift + uneven * 0.08) * step,
        y: foot - 330 * (1 - nearness) * (foot / 980) + uneven * 14 * nearness,
        scale: (count < 3 ? 2.6 : 1.9) * nearness * (1 + uneven * 0.08),
      });
    }
  }
  return placements;
}

function candle(): string {
  return [
    glow(0, -74, 78, '#ffc877', 0.6),
    verticalGradient('M-13-54q13 4 26 0v50q0 4-13 4t-13-4z', ['#fff1d2', '#c99f72']),
    shape('M1-97c2 12 9 17 8 27-1 13-18 13-18 0 0-10 7-15 10-27', '#ffc45e'),
    shape('M0-81q10 19 0 19t0-19', '#fffbe8'),
    line('M0-64v12', '#8a5a3c', 1.6),
  ].join('');
}

import type { LightKind } from './offering';

/** A point on the ground, measured from the top center of the 2000 by 520 landscape. */
type Spot = [x: number, y: number];

/** The middles of the foreground's drawings on a phone, where they reach into the field. */
const foreground: Spot[] = [
  [0, 385],
  [-103, 390],
  [103, 390],
  [-178, 372],
  [178, 372],
  [-51, 372],
  [61, 380],
  [-136, 352],
  [145, 338],
];

/**
 * Each spot is the loneliest of some random tries, which leaves neither clumps nor rows. The first fit on a phone, and
 * later ones spread outward. The arithmetic is exact, so the server and every browser get the same spots.
 */
function scatterSpots(): Record<LightKind, Spot[]> {
  const byKind: Record<LightKind, Spot[]> = { candle: [], flower: [] };
  const taken = [...foreground];
  let seed = 11;
  const random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (let index = 0; index < 120; index++) {
    const reach = Math.min(540, Math.max(196, 70 + index * 6));
    const far = Math.max(276, 340 - index * 8);
    let best: Spot = [0, 0];
    let mostRoom = -1;
    for (let attempt = 0; attempt < 12; attempt++) {
      const x = Math.round((random() * 2 - 1) * reach);
      const y = Math.round(far + random() * (370 - far));
      const nearest = Math.min(...taken.map((spot) => Math.abs(spot[0] - x) + Math.abs(spot[1] - y) * 0.6));
      // Things look closer together in the distance, and gather toward the middle.
      const room = nearest / (y - 200) / (520 + Math.abs(x));
      if (room > mostRoom) [best, mostRoom] = [[x, y], room];
    }
    taken.push(best);
    byKind[index % 3 === 1 ? 'flower' : 'candle'].push(best);
  }
  return byKind;
}

/** Where each candle and flower stands in the field, in the order of filling. */
export const spots = scatterSpots();

/**
 * The dash pattern that draws the distant lights, or an empty string while there are none. One dot in the pattern is
 * about 80 in the picture, and each needs a larger count than the last. The pattern keeps its length, so the earlier
 * dots stay where they are.
 */
export function distantDashes(count: number): string {
  const period = 1237;
  const dots = [period];
  for (let index = 0, needed = 100; needed <= count && index < 40; index++, needed = needed * 1.13 + 100)
    dots.push((index * index * 389) % period);
  dots.sort((one, other) => one - other);
  return dots
    .slice(1)
    .map((dot, index) => `0 ${dot - (dots[index] ?? 0)}`)
    .join(' ');
}

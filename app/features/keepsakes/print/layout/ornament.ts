import type { Shape } from './sheet';

const paw =
  'M0 -1C3 -1 4 2 6 4C8 7 5 9.5 2.5 8.5Q0 7.6 -2.5 8.5C-5 9.5 -8 7 -6 4C-4 2 -3 -1 0 -1Z' +
  [
    [-7.6, -1.6],
    [-2.9, -6.2],
    [2.9, -6.2],
    [7.6, -1.6],
  ]
    .map(([x = 0, y = 0]) => `M${x} ${y - 3}c3 0 3 6 0 6c-3 0 -3 -6 0 -6Z`)
    .join('');

/** A paw print between two sprigs. */
export function ornament(color: string, width: number): Shape {
  return {
    kind: 'shape',
    viewBox: '-80 -12 160 24',
    paths: [
      { d: paw, fill: color },
      { d: sprig(1) + sprig(-1), fill: color, opacity: 0.5 },
    ],
    width,
    height: (width * 24) / 160,
  };
}

function sprig(side: 1 | -1): string {
  const leaf = (x: number, length: number, rise: number): string =>
    `M${side * x} 1q${side * length * 0.2} ${rise} ${side * length} ${rise}q${-side * length * 0.2} ${-rise} ${-side * length} ${-rise}Z`;
  const pairs = [0, 1, 2, 3].map((step) =>
    [1, -1].map((way) => leaf(22 + step * 11, 12 - step, way * (7.5 - step))).join(''),
  );
  const stem = `M${side * 16} 0.6H${side * 66}q${side * 5} -4 ${side * 12} 0.4q${-side * 7} 4.4 ${-side * 12} 0.4H${side * 16}Z`;
  return stem + pairs.join('');
}

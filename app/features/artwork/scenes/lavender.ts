import { distantBird, sparkle, wisp } from '../shapes/air';
import { lavenderSprigs } from '../shapes/flowers';
import { band, hill } from '../shapes/land';
import { sun, verticalGradient } from '../shapes/light';
import { at, scatter } from '../shapes/scatter';
import { place, repeat, shape } from '../shapes/svg';
import { cypress } from '../shapes/trees';
import type { Landscape } from './landscape';

const dusk = ['#a999d3', '#d5bbdf', '#f6d5d8', '#fee9cf'];
const light = '#fff6e0';

export const lavender: Landscape = {
  inks: { silhouette: '#372a54', detail: '#51417a', glint: '#f8dfba' },
  water: ['#e6d3ea', '#b29ed6', '#70599f'],
  banner: () => [
    band(1600, 0, 290, dusk),
    sun(1075, 204, 42, light),
    repeat(wisp('#fdeae6', 0.55), at([330, 96, 1.3], [560, 150, -0.7], [900, 56, 0.9], [1290, 118, -1.2])),
    repeat(
      sparkle(light),
      at([520, 52, 0.7], [700, 30, 0.45], [1110, 44, 0.55], [160, 40, 0.5], [1460, 52, 0.6]),
    ),
    hill(1600, 310, [214, 182, 206, 226, 238, 244, 230, 196, 210], ['#c9b2d9', '#e6cddd']),
    hill(1600, 320, [236, 254, 246, 240, 262, 268, 260, 250, 232], ['#ad97cb', '#c9b2d9']),
    repeat(
      cypress('#75619f'),
      at([484, 256, 0.75], [506, 256, 0.55], [1264, 262, 0.6], [1286, 260, 0.85], [1308, 260, 0.5]),
    ),
    place(farmhouse(), { x: 548, y: 246 }),
    field(1600, 272, 430, 1075),
    repeat(lavenderSprigs('#54477f', '#644a9f'), [
      ...scatter(9, { x: [10, 580], y: [404, 420], scale: [0.8, 1.4], lean: 9 }),
      ...scatter(9, { x: [1030, 1590], y: [404, 420], scale: [0.8, 1.4], lean: 9 }),
    ]),
    repeat(distantBird('#7d68a6'), at([1040, 104, 0.7], [1078, 88, 0.55], [1100, 112, 0.45])),
  ],
  backdrop: () => [
    band(800, 0, 560, dusk),
    sun(400, 400, 172, light),
    repeat(wisp('#fdeae6', 0.6), at([130, 270, 0.9], [670, 200, -0.9])),
    repeat(sparkle(light), at([250, 140, 0.9], [520, 120, 0.6], [590, 150, 0.4])),
    hill(800, 600, [478, 470, 516, 524, 486, 470], ['#c9b2d9', '#e6cddd']),
    repeat(cypress('#8b76b4'), at([112, 536, 0.8], [138, 538, 0.58], [690, 532, 0.7])),
    hill(800, 600, [526, 534, 544, 538, 524], ['#ad97cb', '#c9b2d9']),
    field(800, 552, 740, 400),
  ],
  plant: () => lavenderSprigs('#372a54', '#503c86'),
};

/** Rows of lavender that run toward the light. */
function field(width: number, top: number, foot: number, vanishingX: number): string {
  const depth = foot - top;
  const rows = Array.from({ length: 33 }, (_, index) => {
    const row = index - 19;
    const far = vanishingX + row * 58;
    const near = vanishingX + row * 230;
    return `M${far} ${top}Q${far + row * 110} ${top + depth * 0.3} ${near - 84} ${foot}h168Q${far + row * 110 + 84} ${top + depth * 0.3} ${far + 44} ${top}Z`;
  });
  return (
    band(width, top, foot, ['#dcc4e0', '#b9a3d3']) +
    verticalGradient(rows.join(''), ['#b49cd4', '#8b70bf', '#755aab'])
  );
}

function farmhouse(): string {
  return (
    shape('M-24 4V-18L-10-30L4-18H28V4Z', '#f3e2e2') +
    shape('M-28-16L-10-33H22L32-16H4L-10-28Z', '#75619f') +
    shape('M-14-13h8v9h-8ZM12-11h7v7h-7Z', '#f2b25c')
  );
}

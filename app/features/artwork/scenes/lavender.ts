import { distantBird, sparkle, wisp } from '../shapes/air';
import { lavenderSprigs } from '../shapes/flowers';
import { band, hill } from '../shapes/land';
import { crescent, glow, sun, verticalGradient } from '../shapes/light';
import { at, scatter } from '../shapes/scatter';
import { place, repeat, shape } from '../shapes/svg';
import { cypress } from '../shapes/trees';
import type { Landscape } from './landscape';

const evening = ['#a999d3', '#d5bbdf', '#f6d5d8', '#fee9cf'];
const light = '#fff6e0';

export const lavender: Landscape = {
  inks: { silhouette: '#372a54', detail: '#51417a', glint: '#f8dfba' },
  water: ['#e6d3ea', '#b29ed6', '#70599f'],
  banner: () => [
    band(1600, 0, 290, evening),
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
    band(800, 0, 560, evening),
    sun(400, 400, 172, light),
    repeat(wisp('#fdeae6', 0.6), at([130, 270, 0.9], [670, 200, -0.9])),
    repeat(sparkle(light), at([250, 140, 0.9], [520, 120, 0.6], [590, 150, 0.4])),
    hill(800, 600, [478, 470, 516, 524, 486, 470], ['#c9b2d9', '#e6cddd']),
    repeat(cypress('#8b76b4'), at([112, 536, 0.8], [138, 538, 0.58], [690, 532, 0.7])),
    hill(800, 600, [526, 534, 544, 538, 524], ['#ad97cb', '#c9b2d9']),
    field(800, 552, 740, 400),
  ],
  dusk: () => [
    band(2000, 0, 250, ['#f3e4ea', '#d9c0e2', '#ad93cf', '#b48cc2', '#f0b9b4']),
    glow(1060, 236, 260, '#ffdcb8', 0.75),
    crescent(1112, 124, 1, light),
    repeat(wisp('#f8dfe4', 0.4), at([800, 138, 0.9], [1330, 160, -1.1], [420, 116, -1.3], [1760, 124, 1.1])),
    repeat(
      sparkle(light),
      at([930, 112, 0.6], [1010, 146, 0.35], [1184, 104, 0.4], [620, 142, 0.5], [1520, 118, 0.55]),
    ),
    hill(2000, 290, [196, 176, 204, 182, 204, 226, 212, 184, 204, 180, 198], ['#8f74b6', '#bb93c0']),
    hill(2000, 290, [222, 238, 224, 238, 226, 242, 246, 234, 220, 236, 226], ['#67519a', '#8268ac']),
    repeat(
      cypress('#43336f'),
      at(
        [822, 236, 0.86],
        [846, 238, 0.6],
        [1190, 254, 0.5],
        [1208, 254, 0.36],
        [470, 234, 0.7],
        [494, 236, 0.95],
        [1496, 236, 0.7],
        [1522, 234, 1],
        [1548, 232, 0.6],
        [150, 242, 0.8],
        [1880, 242, 0.7],
      ),
    ),
    glow(896, 228, 46, '#ffc877', 0.45),
    place(farmhouse('#8d78b3', '#43336f', '#ffd98e'), { x: 894, y: 236, scale: 1.1 }),
    field(2000, 258, 470, 1060, ['#6b559c', '#2f2450'], ['#57438a', '#3a2c66', '#271d44']),
    repeat(lavenderSprigs('#33275a', '#55418f'), [
      ...scatter(8, { x: [0, 520], y: [446, 462], scale: [0.7, 1.15], lean: 9 }),
      ...scatter(8, { x: [1480, 2000], y: [446, 462], scale: [0.7, 1.15], lean: 9 }),
    ]),
  ],
  closing: () => [
    band(2000, 0, 140, ['#faf6ef', '#f6e6e6', '#fbdfd0']),
    sun(1110, 112, 24, light),
    hill(2000, 160, [104, 90, 110, 96, 108, 122, 118, 98, 112, 94, 106], ['#d8c6e2', '#ecd9e2']),
    hill(2000, 160, [124, 132, 120, 130, 122, 130, 136, 128, 120, 130, 122], ['#bfaad6', '#d3c0de']),
    repeat(
      cypress('#8b76b4'),
      at([842, 128, 0.6], [860, 128, 0.42], [1480, 128, 0.5], [1498, 128, 0.66], [420, 126, 0.55]),
    ),
    place(farmhouse(), { x: 898, y: 126, scale: 0.85 }),
    field(2000, 140, 220, 1110, ['#e6d6e8', '#e6d6e8'], ['#c9b6de', '#b29dd3', '#a48ccb']),
    repeat(lavenderSprigs('#7d6ba6', '#8068b8'), [
      ...scatter(10, { x: [0, 840], y: [204, 214], scale: [0.5, 0.85], lean: 9 }),
      ...scatter(10, { x: [1160, 2000], y: [204, 214], scale: [0.5, 0.85], lean: 9 }),
    ]),
  ],
  plant: () => lavenderSprigs('#372a54', '#503c86'),
};

/** Rows of lavender that run toward the light. */
function field(
  width: number,
  top: number,
  foot: number,
  vanishingX: number,
  soil = ['#dcc4e0', '#b9a3d3'],
  bloom = ['#b49cd4', '#8b70bf', '#755aab'],
): string {
  const depth = foot - top;
  const rows = Array.from({ length: Math.max(33, Math.ceil(width / 55)) }, (_, index) => {
    const row = index - 19;
    const far = vanishingX + row * 58;
    const near = vanishingX + row * 230;
    return `M${far} ${top}Q${far + row * 110} ${top + depth * 0.3} ${near - 84} ${foot}h168Q${far + row * 110 + 84} ${top + depth * 0.3} ${far + 44} ${top}Z`;
  });
  return band(width, top, foot, soil) + verticalGradient(rows.join(''), bloom);
}

function farmhouse(walls = '#f3e2e2', roof = '#75619f', windows = '#f2b25c'): string {
  return (
    shape('M-24 4V-18L-10-30L4-18H28V4Z', walls) +
    shape('M-28-16L-10-33H22L32-16H4L-10-28Z', roof) +
    shape('M-14-13h8v9h-8ZM12-11h7v7h-7Z', windows)
  );
}

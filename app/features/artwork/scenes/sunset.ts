import { distantBird, wisp } from '../shapes/air';
import { grass, seaGrass } from '../shapes/flowers';
import { band, hill } from '../shapes/land';
import { sun } from '../shapes/light';
import { at, scatter } from '../shapes/scatter';
import { repeat } from '../shapes/svg';
import { roundTree } from '../shapes/trees';
import type { Landscape } from './landscape';

const evening = ['#c9788b', '#ee9f88', '#fac88f', '#fee6b0'];
const light = '#fff5d6';

export const sunset: Landscape = {
  inks: { silhouette: '#48283c', detail: '#683c52', glint: '#fbd49a' },
  water: ['#fddcae', '#e59e88', '#92526c'],
  banner: () => [
    band(1600, 0, 280, evening),
    sun(1070, 214, 62, light),
    repeat(wisp('#fdd5ae', 0.7), at([420, 104, 1.5], [1180, 128, -1], [820, 52, 1.1], [1460, 70, 1.2])),
    repeat(wisp('#cf7b86', 0.45), at([200, 56, -1.3], [540, 160, 0.8], [1330, 168, 0.9])),
    hill(1600, 320, [196, 170, 206, 192, 226, 240, 244, 206, 184, 200], ['#e59c8a', '#f6c39a']),
    hill(1600, 360, [226, 250, 232, 246, 274, 282, 266, 248, 262, 230], ['#cb7d7c', '#e5a088']),
    hill(1600, 400, [296, 274, 290, 284, 310, 322, 312, 300, 282, 296], ['#a15d6d', '#c07a78']),
    repeat(
      roundTree('#7c455b'),
      at([510, 284, 1.25], [562, 290, 0.7], [1390, 284, 0.9], [1432, 282, 0.6], [170, 274, 0.7]),
    ),
    hill(1600, 420, [326, 344, 336, 330, 350, 352, 340, 346, 322], ['#6f3e55', '#844b5f']),
    repeat(grass('#6f3e55'), scatter(16, { x: [0, 1600], y: [348, 356], scale: [0.6, 1] })),
    repeat(
      distantBird('#7c455b'),
      at([1030, 98, 0.9], [1072, 78, 0.7], [1108, 96, 0.6], [1000, 70, 0.5], [1130, 66, 0.45]),
    ),
  ],
  backdrop: () => [
    band(800, 0, 560, evening),
    sun(400, 416, 180, light),
    repeat(wisp('#fdd5ae', 0.7), at([150, 260, 1], [640, 190, -1.1])),
    hill(800, 620, [466, 484, 526, 516, 478, 462], ['#e59c8a', '#f6c39a']),
    hill(800, 680, [534, 520, 554, 562, 544, 516], ['#cb7d7c', '#e5a088']),
    hill(800, 720, [572, 590, 596, 582, 566], ['#a15d6d', '#b06c72']),
    repeat(distantBird('#8d4f62'), at([626, 296, 0.9], [668, 274, 0.7], [684, 312, 0.5])),
  ],
  plant: () => seaGrass('#48283c'),
};

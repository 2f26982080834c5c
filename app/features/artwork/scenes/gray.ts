import { distantBird } from '../shapes/air';
import { grass } from '../shapes/flowers';
import { band, hill } from '../shapes/land';
import { sun } from '../shapes/light';
import { at, scatter } from '../shapes/scatter';
import { repeat } from '../shapes/svg';
import { birch, roundTree } from '../shapes/trees';
import type { Landscape } from './landscape';

const morning = ['#a6b0ba', '#cfd4d7', '#f1eadd'];
const mist = ['#f4f3ef00', '#f4f3efd0', '#f4f3ef00'];
const light = '#fffcf2';

export const gray: Landscape = {
  inks: { silhouette: '#2d353c', detail: '#48535c', glint: '#f1e6c8' },
  water: ['#e6eaea', '#aab8bf', '#63757f'],
  banner: () => [
    band(1600, 0, 320, morning),
    sun(1046, 84, 34, light),
    hill(1600, 330, [206, 190, 220, 204, 230, 224, 204, 216, 188], ['#b5bec3', '#e6e7e3']),
    repeat(roundTree('#aeb8bc'), scatter(22, { x: [0, 1600], y: [272, 286], scale: [0.7, 1.3] })),
    band(1600, 220, 330, mist),
    hill(1600, 420, [284, 296, 280, 292, 300, 292, 282, 294, 278], ['#c3cac9', '#98a5a6']),
    repeat(
      birch('#a9b3b7', '#9aa5aa', '#b4bdb9'),
      at(
        [40, 310, 0.6],
        [210, 312, -0.55, 2],
        [350, 310, 0.62, -2],
        [580, 312, -0.55],
        [1170, 310, 0.58, 2],
        [1340, 312, -0.6],
        [1470, 310, 0.55, -2],
      ),
    ),
    band(1600, 270, 360, mist),
    hill(1600, 420, [336, 346, 338, 346, 356, 350, 338, 346, 332], ['#939fa0', '#b3bcba']),
    repeat(
      birch('#fbfaf6', '#555f66', '#bfb582'),
      at(
        [116, 404, 1.25, -2],
        [280, 394, -0.95, 2],
        [476, 388, 1.05, -2],
        [530, 384, 0.8, 3],
        [1114, 388, -1.05, 2],
        [1262, 392, 0.9, -2],
        [1408, 400, -1.25, 1],
        [1548, 404, 1, 3],
      ),
    ),
    repeat(grass('#6d7a7d'), scatter(20, { x: [0, 1600], y: [382, 400], scale: [0.6, 1.1] })),
    repeat(distantBird('#808c94'), at([820, 60, 0.7], [858, 46, 0.5])),
  ],
  backdrop: () => [
    band(800, 0, 560, morning),
    sun(400, 400, 168, light),
    hill(800, 620, [486, 478, 516, 520, 484, 490], ['#b5bec3', '#e6e7e3']),
    repeat(
      birch('#b0b9bd', '#9aa5aa', '#b4bdb9'),
      at([40, 590, 0.95], [166, 580, -0.94, -3], [650, 580, 0.94, 3], [770, 590, -0.96]),
    ),
    hill(800, 720, [556, 566, 574, 562, 552], ['#b9c2c2', '#8a989b']),
    band(800, 500, 610, mist),
    repeat(birch('#fbfaf6', '#555f66', '#b8ae7a'), at([100, 670, 1.7, -2], [708, 670, -1.85, 2])),
  ],
  plant: () => grass('#2d353c'),
};

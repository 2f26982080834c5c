import { butterfly, cloud } from '../shapes/air';
import { grass, wildflower } from '../shapes/flowers';
import { band, hill } from '../shapes/land';
import { sun } from '../shapes/light';
import { at, scatter } from '../shapes/scatter';
import { disc, place, repeat, shape } from '../shapes/svg';
import { broadTree, roundTree } from '../shapes/trees';
import type { Landscape } from './landscape';

const spring = ['#efbcc8', '#fadcd8', '#fff3dc'];
const light = '#fffbea';
const blossom = { trunk: '#7b4f5a', shade: '#dd8fa9', leaf: '#efaec0', lit: '#fcd9df' };

export const floral: Landscape = {
  inks: { silhouette: '#4b2a3e', detail: '#6b4058', glint: '#fbdcc8' },
  water: ['#fbe3df', '#dfaabb', '#9c6486'],
  banner: () => [
    band(1600, 0, 300, spring),
    sun(530, 186, 40, light),
    repeat(cloud('#fff8f2', 0.6), at([360, 130, 0.8], [840, 76, -0.6], [1480, 110, 0.7])),
    hill(1600, 330, [226, 214, 240, 246, 232, 250, 240, 214, 226], ['#e3bfc6', '#f3dfd2']),
    repeat(
      roundTree('#e7a6b9'),
      at([330, 268, 0.8], [372, 272, 0.6], [474, 278, 0.7], [1380, 264, 0.8], [1426, 264, 0.55]),
    ),
    hill(1600, 380, [280, 262, 272, 282, 290, 280, 268, 262, 278], ['#c3d0a4', '#e0e3bb']),
    hill(1600, 420, [310, 326, 320, 308, 326, 322, 310, 322, 304], ['#9fba8e', '#bccd9f']),
    repeat(broadTree(blossom), at([1130, 330, 0.98], [150, 334, -0.76])),
    repeat(disc(0, 0, 2.6, '#fff8ee'), scatter(24, { x: [0, 1600], y: [326, 372], scale: [0.6, 1.3] })),
    repeat(petal(), scatter(16, { x: [560, 1080], y: [24, 150], scale: [0.7, 1.2], lean: 90 })),
    repeat(
      wildflower('#62865f', '#fffaf2', '#efb654'),
      scatter(20, { x: [0, 1600], y: [392, 408], scale: [0.7, 1.2], lean: 12 }),
    ),
    repeat(
      wildflower('#62865f', '#d56d92', '#fde6b4'),
      scatter(19, { x: [0, 1600], y: [394, 410], scale: [0.7, 1.25], lean: 14 }),
    ),
    repeat(butterfly('#cf6a8d'), at([560, 270, 0.8, -14], [1400, 196, -0.7])),
  ],
  backdrop: () => [
    band(800, 0, 560, spring),
    sun(400, 400, 172, light),
    hill(800, 620, [490, 486, 524, 520, 484, 494], ['#e3bfc6', '#f3dfd2']),
    hill(800, 720, [536, 548, 560, 546, 530], ['#c3d0a4', '#8fae85']),
    repeat(broadTree(blossom), at([60, 560, 0.68], [756, 552, -0.56])),
    repeat(petal(), scatter(14, { x: [90, 720], y: [120, 260], scale: [0.9, 1.6], lean: 90 })),
    repeat(disc(0, 0, 3, '#fff8ee'), scatter(22, { x: [0, 800], y: [566, 630], scale: [0.6, 1.2] })),
  ],
  dusk: () => [
    band(2000, 0, 250, ['#fbe6e4', '#f1c2cd', '#d497b6', '#d48ca8', '#f7bfa8']),
    sun(896, 212, 27, '#ffeccd'),
    repeat(
      cloud('#fbdcd9', 0.35),
      at([800, 140, 0.55], [560, 118, -0.7], [1440, 128, 0.7], [1850, 110, -0.6]),
    ),
    hill(2000, 300, [204, 190, 214, 200, 212, 226, 208, 196, 214, 194, 206], ['#ad7299', '#cb8ca2']),
    repeat(
      roundTree('#915a85'),
      at(
        [790, 242, 0.62],
        [822, 244, 0.44],
        [640, 240, 0.7],
        [1380, 244, 0.7],
        [1420, 244, 0.5],
        [200, 244, 0.7],
      ),
    ),
    hill(2000, 340, [240, 250, 236, 238, 246, 254, 242, 250, 236, 246, 238], ['#724669', '#895677']),
    repeat(
      broadTree({ trunk: '#41253c', shade: '#a3587f', leaf: '#c9799b', lit: '#eba7bb' }),
      at([1132, 262, 0.64], [470, 258, -0.56], [1630, 256, 0.46], [60, 258, 0.44]),
    ),
    repeat(petal(), scatter(14, { x: [820, 1080], y: [100, 196], scale: [0.4, 0.8], lean: 90 })),
    hill(2000, 420, [292, 304, 288, 302, 290, 300, 310, 292, 302, 288, 298], ['#553450', '#653e5b']),
    hill(2000, 470, [358, 342, 360, 348, 362, 352, 342, 358, 346, 360, 348], ['#3e253d', '#492c45']),
    repeat(wildflower('#2e1a2c', '#6c3a5a', '#8a566c'), [
      ...scatter(9, { x: [0, 520], y: [428, 446], scale: [0.7, 1.1], lean: 14 }),
      ...scatter(9, { x: [1480, 2000], y: [428, 446], scale: [0.7, 1.1], lean: 14 }),
    ]),
  ],
  closing: () => [
    band(2000, 0, 150, ['#fdf6f3', '#fbe6e3', '#fdebd8']),
    sun(880, 112, 22, light),
    hill(2000, 180, [116, 104, 124, 112, 120, 130, 118, 108, 122, 106, 118], ['#ecd0d3', '#f6e6da']),
    repeat(
      roundTree('#edb9c7'),
      at([760, 148, 0.6], [792, 148, 0.42], [1420, 150, 0.6], [1456, 150, 0.45], [240, 150, 0.6]),
    ),
    hill(2000, 220, [148, 156, 144, 148, 152, 156, 148, 156, 144, 152, 146], ['#cdd8b2', '#e0e3bb']),
    repeat(broadTree(blossom), at([1130, 170, 0.46], [480, 166, -0.36], [1760, 166, 0.34])),
    repeat(petal(), scatter(9, { x: [900, 1070], y: [60, 130], scale: [0.5, 0.9], lean: 90 })),
    hill(2000, 220, [176, 168, 178, 170, 176, 170, 166, 176, 170, 178, 170], ['#b2c79f', '#cbd8b0']),
    repeat(
      wildflower('#7c9c76', '#fffaf2', '#efb654'),
      scatter(22, { x: [0, 2000], y: [202, 210], scale: [0.45, 0.7], lean: 12 }),
    ),
    repeat(
      wildflower('#7c9c76', '#dd85a4', '#fde6b4'),
      scatter(21, { x: [0, 2000], y: [203, 210], scale: [0.45, 0.7], lean: 14 }),
    ),
  ],
  plant: () =>
    place(wildflower('#4b2a3e', '#d9789b', '#fde6b4'), { x: 0, y: 0, scale: 1.3 }) + grass('#4b2a3e'),
};

function petal(): string {
  return shape('M-6 0Q-1-7 7-3Q4 6-6 0Z', '#e48fab', 0.8);
}

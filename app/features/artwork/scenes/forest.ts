import { fern } from '../shapes/flowers';
import { band, hill } from '../shapes/land';
import { firefly, glow, sun, sunbeams } from '../shapes/light';
import { at, scatter } from '../shapes/scatter';
import { group, place, repeat } from '../shapes/svg';
import { pine } from '../shapes/trees';
import type { Landscape } from './landscape';

const air = ['#93baad', '#c8dbbd', '#f6edc4'];
const light = '#fffadc';

export const forest: Landscape = {
  inks: { silhouette: '#1b382f', detail: '#32574a', glint: '#f4e3a6' },
  water: ['#e0ebcf', '#96bda5', '#467563'],
  banner: () => [
    band(1600, 0, 320, air),
    glow(800, 130, 460, light),
    hill(1600, 320, [170, 150, 190, 210, 226, 206, 184, 150, 166], ['#aecab4', '#e4eac8']),
    repeat(pine('#9dbfa6'), scatter(38, { x: [0, 1600], y: [276, 292], scale: [0.55, 0.95] })),
    band(1600, 220, 310, ['#eef0cd00', '#eef0cd']),
    hill(1600, 420, [280, 286, 296, 300, 302, 298, 294, 284, 278], ['#c8d8a5', '#8fb384']),
    repeat(pine('#6f9e86'), [
      ...scatter(9, { x: [0, 590], y: [306, 320], scale: [1, 1.6] }),
      ...scatter(9, { x: [1020, 1600], y: [306, 320], scale: [1, 1.6] }),
    ]),
    sunbeams(760, -160, 540, [-0.72, -0.48, -0.2, 0.14, 0.42, 0.66], light),
    hill(1600, 420, [326, 334, 342, 352, 356, 352, 342, 332, 324], ['#6c9a74', '#85ac80']),
    repeat(
      pine('#41715d'),
      at(
        [190, 350, 2.1],
        [340, 356, 1.7],
        [462, 360, 2],
        [1146, 360, 2.15],
        [1290, 354, 1.6],
        [1420, 350, 2.2],
      ),
    ),
    repeat(pine('#2b5444'), at([60, 384, 3], [268, 384, 2.3], [1350, 386, 2.4], [1550, 386, 3.1])),
    repeat(
      fern('#35634f'),
      at(
        [520, 384, 0.7],
        [512, 384, -0.55],
        [1070, 384, -0.7],
        [1080, 384, 0.55],
        [390, 390, 0.65],
        [1220, 390, -0.65],
      ),
    ),
    repeat(firefly(light), scatter(12, { x: [420, 1200], y: [220, 340], scale: [0.6, 1.1] })),
  ],
  backdrop: () => [
    band(800, 0, 580, air),
    sun(400, 400, 164, light),
    repeat(pine('#b4cdb0'), scatter(16, { x: [0, 800], y: [566, 578], scale: [0.5, 0.85] })),
    hill(800, 720, [552, 562, 570, 562, 550], ['#c8d8a5', '#7aa57c']),
    repeat(pine('#86ae94'), at([160, 574, 1.5], [644, 574, 1.6])),
    repeat(pine('#588770'), at([70, 604, 2.8], [738, 604, 3])),
    group([sunbeams(40, -260, 860, [0.14, 0.36, 0.6, 0.86], light)], 0.5),
    repeat(firefly(light), at([130, 480, 1], [190, 540, 0.8], [630, 520, 1], [690, 440, 0.8])),
  ],
  plant: () =>
    fern('#1b382f') + place(fern('#1b382f'), { x: -4, y: 0, scale: 0.75, turn: -12, mirrored: true }),
};

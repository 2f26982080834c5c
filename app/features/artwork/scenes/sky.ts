import { cloud, distantBird, sparkle, wisp } from '../shapes/air';
import { grass, wildflower } from '../shapes/flowers';
import { band } from '../shapes/land';
import { glow, sun, verticalGradient } from '../shapes/light';
import { at } from '../shapes/scatter';
import { group, line, repeat } from '../shapes/svg';
import type { Landscape } from './landscape';

const daylight = ['#7fb6e6', '#b5d8f2', '#eef3f6'];
const light = '#fffdf0';

export const sky: Landscape = {
  inks: { silhouette: '#28446b', detail: '#42618c', glint: '#fdf0cc' },
  water: ['#dff0fa', '#93c4e8', '#4d84ba'],
  banner: () => [
    band(1600, 0, 380, daylight),
    glow(800, 260, 420, light, 0.8),
    rainbow(800, 410, 372),
    repeat(wisp('#ffffff', 0.55), at([220, 60, 1.2], [1360, 50, -1])),
    repeat(
      cloud('#ffffff', 0.85),
      at([330, 170, 0.8], [1230, 140, -0.7], [1500, 204, 0.55], [70, 210, -0.5]),
    ),
    cloudBank(1600, 316, ['#cfe0f4', '#bdd3ee'], 1.5),
    repeat(cloud('#f4f8fe'), at([440, 366, 1.6], [1170, 362, -1.65])),
    cloudBank(1600, 352, ['#e6effb', '#cfdff4'], 1.1),
    repeat(
      cloud('#ffffff'),
      at(
        [90, 410, -1.3],
        [1520, 408, 1.3],
        [340, 400, 1],
        [1290, 400, 1],
        [560, 390, -0.9],
        [1040, 390, 0.9],
      ),
    ),
    repeat(distantBird('#4f7fb0'), at([1070, 90, 0.9], [1112, 70, 0.7], [1122, 108, 0.55], [496, 96, -0.6])),
  ],
  backdrop: () => [
    band(800, 0, 600, daylight),
    sun(400, 410, 150, light),
    rainbow(400, 540, 370),
    repeat(cloud('#ffffff', 0.85), at([110, 230, 0.6], [700, 196, -0.55])),
    cloudBank(800, 570, ['#dce9f8', '#bdd3ee'], 1.2),
    repeat(cloud('#ffffff'), at([90, 610, 1.9], [720, 606, -1.9])),
    cloudBank(800, 600, ['#f3f8fd', '#c6d9f1'], 1.2),
  ],
  dusk: () => [
    band(2000, 0, 270, ['#e6f0fa', '#b3d0f0', '#7fa3dc', '#8b98d3', '#f0c6c4']),
    glow(1000, 256, 220, '#ffe6c8', 0.85),
    group([rainbow(1000, 300, 222)], 0.85),
    repeat(
      sparkle(light),
      at(
        [800, 112, 0.55],
        [1204, 104, 0.6],
        [1000, 182, 0.7],
        [640, 140, 0.4],
        [1420, 128, 0.5],
        [380, 124, 0.55],
        [1700, 140, 0.45],
      ),
    ),
    repeat(
      cloud('#e4e2f5', 0.5),
      at([560, 170, 0.7], [1500, 160, -0.65], [200, 150, -0.55], [1840, 176, 0.6]),
    ),
    cloudBank(2000, 252, ['#aaa6d6', '#7b86c2'], 0.9),
    repeat(cloud('#7d88c4'), at([770, 264, 1.1], [1240, 264, -1.15], [330, 262, -1.3], [1690, 262, 1.3])),
    cloudBank(2000, 278, ['#5869a8', '#475a98'], 1.15),
    cloudBank(2000, 330, ['#394c88', '#2f427a'], 1.5),
    cloudBank(2000, 390, ['#25376a', '#1c2c54'], 1.9),
  ],
  closing: () => [
    band(2000, 0, 190, ['#f7fafd', '#dcecf9', '#cde3f6']),
    glow(1000, 170, 150, light, 0.9),
    group([rainbow(1000, 226, 186)], 0.85),
    repeat(cloud('#ffffff', 0.9), at([620, 104, 0.5], [1420, 92, -0.5], [220, 96, -0.4], [1800, 110, 0.45])),
    cloudBank(2000, 164, ['#bdd3ee', '#d8e6f6'], 0.9),
    repeat(cloud('#edf4fc'), at([820, 190, 0.95], [1190, 190, -1], [380, 196, -1], [1640, 196, 1])),
    cloudBank(2000, 192, ['#f7fafd', '#f7fafd'], 0.7),
    repeat(distantBird('#6f9ac4'), at([1190, 76, 0.65], [1222, 60, 0.5])),
  ],
  plant: () => wildflower('#28446b', '#ffffff', '#f2c66c') + grass('#28446b'),
};

function rainbow(x: number, y: number, radius: number): string {
  const arcs = ['#f5a3a8', '#f9c99a', '#fbefae', '#b5e2bd', '#a3c6f2', '#c3b0e8'].map((color, index) => {
    const reach = radius - index * 11;
    return line(`M${x - reach} ${y}a${reach} ${reach} 0 0 1 ${reach * 2} 0`, color, 11.5);
  });
  return group(arcs, 0.5);
}

function cloudBank(width: number, y: number, colors: string[], size: number): string {
  const spans = [84, 52, 110, 44, 70, 96, 58].map((span) => span * size);
  const stretch = spans.map(
    (span, index) =>
      `a${span * 0.6} ${span * 0.56} 0 0 1 ${span} ${[-18, 10, -4, 20, -12, -8, 12][index] ?? 0}`,
  );
  const stretches = Math.ceil(width / spans.reduce((sum, span) => sum + span));
  return verticalGradient(`M-20 ${y}${stretch.join('').repeat(stretches + 1)}v130H-20Z`, colors);
}

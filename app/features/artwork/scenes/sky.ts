import { cloud, distantBird, wisp } from '../shapes/air';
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

import { wisp } from '../shapes/air';
import { reeds } from '../shapes/flowers';
import { band, hill } from '../shapes/land';
import { sun, verticalGradient } from '../shapes/light';
import { at } from '../shapes/scatter';
import { line, place, repeat, shape } from '../shapes/svg';
import { pine } from '../shapes/trees';
import type { Landscape } from './landscape';

const morning = ['#86aed6', '#b9d4e8', '#f6efe2'];
const lake = ['#dfebf0', '#9cc0dc', '#6f9cc4'];
const light = '#fffaea';

export const blue: Landscape = {
  inks: { silhouette: '#1b3350', detail: '#304f73', glint: '#f5e6c2' },
  water: ['#d8e9f1', '#8bb6d8', '#416f9d'],
  banner: () => [
    band(1600, 0, 280, morning),
    sun(1062, 122, 32, light),
    repeat(wisp('#ffffff', 0.5), at([240, 62, 1], [800, 50, -0.9], [1420, 76, 1.1])),
    repeat(mountains(), at([90, 272, -0.75], [1000, 272, 0.62], [1310, 272, -1.05], [510, 272, 1])),
    hill(1600, 276, [232, 244, 262, 266, 270, 268, 260, 246, 226], ['#648db5', '#7fa5c7']),
    band(1600, 272, 420, lake),
    shape(
      'M230 272L420 334L456 322L510 362L590 316L630 328L790 272ZM1020 272L1190 332L1226 320L1310 366L1366 324L1404 336L1600 272Z',
      '#5f8ab5',
      0.22,
    ),
    line('M1036 284h52M1022 297h76M1040 311h50M1030 326h36M1076 326h16M1050 343h28', light, 3, 0.85),
    line('M330 304h90M470 338h70M520 296h60M1190 306h80M1270 346h100M740 320h120', '#ffffff', 1.6, 0.5),
    shape('M0 290Q150 282 310 322Q140 334 0 332ZM1600 286Q1470 286 1350 322Q1480 334 1600 332Z', '#3e658e'),
    repeat(
      pine('#3e658e'),
      at(
        [30, 296, 1.1],
        [84, 296, 0.85],
        [136, 300, 1],
        [186, 304, 0.62],
        [226, 310, 0.42],
        [1440, 306, 0.5],
        [1486, 298, 0.8],
        [1540, 294, 1.15],
        [1590, 294, 0.9],
      ),
    ),
    place(sailboat(), { x: 528, y: 316 }),
    repeat(
      reeds('#2f5479'),
      at(
        [380, 396, 0.9],
        [420, 392, -0.7],
        [470, 390, 0.6],
        [1128, 390, -0.8],
        [1176, 392, 0.95],
        [1220, 394, 0.6],
      ),
    ),
  ],
  backdrop: () => [
    band(800, 0, 540, morning),
    sun(400, 390, 168, light),
    repeat(wisp('#ffffff', 0.5), at([170, 200, 0.9], [650, 240, -0.8])),
    repeat(mountains(), at([90, 534, 0.95], [730, 534, -0.82])),
    band(800, 532, 720, lake),
    line('M300 546h200M330 562h150M280 580h90M430 580h100', light, 4, 0.8),
    line('M90 566h80M620 556h90M660 590h60', '#ffffff', 2, 0.5),
  ],
  plant: () => reeds('#1b3350'),
};

function mountains(): string {
  return [
    verticalGradient(
      'M-300 0L-170-92L-140-80L-88-134L-54-110L0-192L44-140L60-146L92-102L122-118L210-42L300 0Z',
      ['#7d9fc6', '#b4cde1'],
    ),
    shape(
      'M0-192L-8-140L22-96L4-56L40 0H300L210-42L122-118L92-102L60-146L44-140ZM-88-134L-96-90L-60-40L-70-86L-54-110Z',
      '#4f77a5',
      0.25,
    ),
    shape(
      'M0-192L44-140L60-146L76-124L52-128L40-116L20-138L4-120L-12-142L-38-134ZM-88-134L-64-117L-80-118L-90-106L-98-116L-112-109Z',
      '#f6fafd',
      0.92,
    ),
  ].join('');
}

function sailboat(): string {
  return (
    shape('M0-8V-58Q20-34 26-8ZM-4-8V-48Q-12-24-22-8Z', '#fffdf6') +
    shape('M-24-4H28Q22 5 14 5H-14Q-20 4-24-4Z', '#2f5479')
  );
}

import { distantBird, wisp } from '../shapes/air';
import { seaGrass } from '../shapes/flowers';
import { band, hill } from '../shapes/land';
import { sun, verticalGradient } from '../shapes/light';
import { at } from '../shapes/scatter';
import { line, repeat, shape } from '../shapes/svg';
import type { Landscape } from './landscape';

const haze = ['#d9c0a2', '#efd6b2', '#fce9c6'];
const sea = ['#a9c3bd', '#dbe2cf'];
const light = '#fffbec';

export const beige: Landscape = {
  inks: { silhouette: '#483526', detail: '#675039', glint: '#f8e4b8' },
  water: ['#e6ead6', '#a9c4b8', '#628a86'],
  banner: () => [
    band(1600, 0, 240, haze),
    sun(1064, 160, 42, light),
    repeat(wisp('#fffaf0', 0.6), at([300, 80, 1.3], [820, 58, -0.8], [1380, 104, 1])),
    band(1600, 228, 330, sea),
    line('M1030 238h70M1044 249h46M1016 261h84M560 250h70M660 270h90M1160 252h60', light, 2.5, 0.85),
    verticalGradient(
      'M0 200C110 170 190 164 270 190C400 232 520 290 760 300C960 308 1120 290 1260 236C1380 190 1480 176 1600 204V420H0Z',
      ['#ead0a0', '#f6e6c6'],
    ),
    shape(
      'M200 175C290 208 210 250 340 310H700C500 280 400 232 270 190Q236 179 200 175ZM1470 190C1540 216 1470 262 1570 320H1600V204Q1530 188 1470 190Z',
      '#d9b989',
      0.6,
    ),
    verticalGradient(
      'M0 300C180 310 320 250 470 268C600 286 680 340 860 336C1000 332 1080 292 1190 292C1340 292 1460 330 1600 290V420H0Z',
      ['#e2c391', '#efdab3'],
    ),
    shape(
      'M440 266C520 296 440 330 560 390H960C800 370 720 332 660 317C590 296 540 277 470 268ZM1190 292C1280 312 1210 350 1340 400H1600V290C1460 330 1340 292 1190 292Z',
      '#c7a06e',
      0.45,
    ),
    line(
      'M1250 304l2-44M1276 308l-1-46M1302 311l3-42M1328 314v-40M1354 317l-3-38M1380 318l3-32M1246 274Q1310 294 1386 296',
      '#9a7a54',
      3.5,
    ),
    line('M120 344q60-14 130-8M160 360q50-10 100-6M1010 350q50-16 100-18', '#fbf0d8', 2, 0.8),
    repeat(
      seaGrass('#9b8a5a'),
      at(
        [120, 184, 0.45],
        [150, 178, 0.35],
        [476, 274, 0.7],
        [510, 280, 0.5],
        [1130, 300, 0.55],
        [1530, 198, 0.45],
      ),
    ),
    repeat(
      seaGrass('#77683f'),
      at(
        [50, 404, 1.3],
        [110, 402, 0.9],
        [330, 392, 1.1],
        [376, 390, 0.75],
        [540, 382, 0.8],
        [1070, 382, 0.85],
        [1440, 398, 1],
        [1510, 402, 1.4],
      ),
    ),
    repeat(distantBird('#9a8468'), at([500, 120, 0.9], [546, 98, 0.7], [566, 132, 0.5])),
  ],
  backdrop: () => [
    band(800, 0, 520, haze),
    sun(400, 396, 170, light),
    repeat(wisp('#fffaf0', 0.6), at([150, 250, 0.9], [660, 190, -0.9])),
    band(800, 506, 620, sea),
    line('M290 518h220M320 532h170M300 548h80M430 548h70', light, 3.5, 0.85),
    hill(800, 720, [478, 500, 566, 580, 530, 490], ['#ead0a0', '#e2c391']),
    hill(800, 720, [580, 556, 596, 600, 566, 574], ['#d9b583', '#c7a06e']),
    repeat(seaGrass('#ab9765'), at([90, 492, 0.5], [700, 514, 0.5])),
    repeat(distantBird('#9a8468'), at([630, 300, 0.9], [672, 278, 0.7])),
  ],
  plant: () => seaGrass('#483526'),
};

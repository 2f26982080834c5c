import { distantBird, wisp } from '../../shapes/air';
import { seaGrass } from '../../shapes/flowers';
import { band, hill } from '../../shapes/land';
import { sun } from '../../shapes/light';
import { at, scatter } from '../../shapes/scatter';
import { disc, line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { oval } from '../cutouts';
import { coat, evening, maxHead, sunlight, tennisBall } from './max';

export function maxBeach(): string {
  return svgDocument(1200, 800, [
    band(1200, 0, 402, evening),
    sun(960, 370, 84, sunlight),
    repeat(wisp('#fdd5ae', 0.7), at([240, 150, 1.5], [820, 110, -1.2], [1090, 220, 0.8])),
    repeat(distantBird('#8d4f62'), at([420, 110, 1.3], [476, 84, 0.9], [510, 124, 0.7])),
    shape('M0 402V320C70 300 120 330 170 352S280 380 330 402Z', '#cb7d7c'),
    band(1200, 400, 620, ['#e2a79d', '#9fb3b3']),
    line(
      'M880 414h160M904 432h120M866 452h90m30 0h70M916 476h100M934 502h56M60 440h110M130 484h90M1090 470h70',
      sunlight,
      5,
      0.7,
    ),
    hill(1200, 800, [530, 548, 536, 562, 548, 572, 556], [sunlight, sunlight]),
    hill(1200, 800, [542, 566, 548, 580, 560, 592, 570], ['#e9b79c', '#f8d6a6', '#e9b48c']),
    oval(540, 676, 220, 14, '#a15d6d', 0.3),
    oval(1000, 680, 26, 6, '#a15d6d', 0.3),
    repeat(
      oval(0, 0, 11, 4, '#c48a76') + line('M14-5h3M18 0h3M14 5h3', '#c48a76', 3),
      at([50, 690, 1], [104, 708, 1], [170, 682, 1], [226, 700, 1]),
    ),
    repeat(disc(0, 0, 4, sunlight), scatter(12, { x: [170, 290], y: [590, 660], scale: [0.5, 1.3] })),
    place(running(), { x: 540, y: 476, turn: -4, scale: 1.16 }),
    place(tennisBall(), { x: 1000, y: 540, turn: 30, scale: 1.2 }),
    repeat(seaGrass('#7c455b'), at([40, 810, 1.3], [1100, 810, -1.1], [1170, 810, -1.7])),
  ]);
}

function running(): string {
  return [
    shape(
      'M-130-50C-170-56-210-70-250-112C-254-90-246-74-234-62l-12-1q12 18 34 26l-11 4Q-180-16-140-20Z',
      coat.shade,
    ),
    shape(
      'M-130 0L-64 20C-66 56-88 82-124 92L-156 130C-166 146-192 146-190 130L-148 72Q-128 56-130 0Z',
      coat.shade,
    ),
    shape(
      'M70 30L126 10Q146 50 176 74L206 108C222 116 220 136 200 134Q190 132 182 122L152 94Q100 74 70 30Z',
      coat.shade,
    ),
    shape(
      `M-140-48C-100-74-50-52 10-58C54-62 80-84 102-130L180-90C168-60 170-30 158-2L196 14L250 26C272 24 282 44 264 52Q254 56 240 52
      L186 44L124 44C100 64 70 68 44 64l8 7q-30 0-50-16l3 9Q-30 46-66 28C-86 52-120 62-166 54L-218 80C-236 98-262 94-254 76Q-250 68-238 62
      L-184 26Q-164 16-162-4Q-160-32-140-48Z`,
      coat.fur,
    ),
    shape('M167-56Q170-26 158 0l-4-9-10 15-3-13-10 7Q128-30 138-58Z', coat.light),
    line('M-66 28Q-54 4-68-20M124 44Q84 36 74 4', coat.shade, 3.5),
    line('M82-86Q116-54 166-54', coat.collar, 13),
    disc(158, -38, 8, '#fde3a2'),
    place(maxHead('flying'), { x: 154, y: -126, turn: 6, scale: 1.02 }),
  ].join('');
}

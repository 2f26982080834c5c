import { wisp } from '../../shapes/air';
import { wildflower } from '../../shapes/flowers';
import { band, hill } from '../../shapes/land';
import { sun, verticalGradient } from '../../shapes/light';
import { at } from '../../shapes/scatter';
import { disc, line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { box, leafyStem, oval, pair } from '../cutouts';
import { coat, evening, sunlight } from './max';

export function maxPuppy(): string {
  return svgDocument(800, 1000, [
    band(800, 0, 680, evening),
    sun(400, 322, 84, sunlight),
    repeat(wisp('#fdd5ae', 0.7), at([170, 90, 1.1], [660, 130, -0.9])),
    hill(800, 740, [500, 480, 520, 490, 510], ['#e59c8a', '#c9807f']),
    band(800, 720, 1000, ['#93566a', '#522e43']),
    verticalGradient('M230 720H570L740 1000H60Z', ['#f6cda0', '#e0a78a']),
    ...gardenGate(),
    oval(400, 884, 180, 20, '#8d4f62', 0.4),
    place(puppy(), { x: 400, y: 880, scale: 1.12 }),
    repeat(
      wildflower('#3f2336', '#fde3b6', '#e08f6e'),
      at([40, 920, 1.8], [104, 870, 1.3, 8], [700, 870, -1.3], [764, 930, -1.9]),
    ),
  ]);
}

function gardenGate(): string[] {
  const picket = shape('M-17 0V-230L0-254L17-230V0Z', '#fff0d8');
  return [
    line('M0 550H800M0 670H800', '#ecc9b0', 20),
    repeat(
      picket,
      [-140, -84, -28, 28, 84, 140].map((x) => ({ x: 400 + x, y: 724, scale: 1.14 - Math.abs(x) / 1000 })),
    ),
    repeat(
      picket,
      [30, 86, 142, 658, 714, 770].map((x) => ({ x, y: 728, scale: 0.92 })),
    ),
    line('M200 724V390a200 200 0 0 1 400 0V724', '#7c455b', 20),
    repeat(
      leafyStem('#683c52'),
      at(
        [196, 730, 1.1, -10],
        [198, 580, -1],
        [198, 430, 1, 8],
        [236, 280, 0.9, 46],
        [350, 196, 0.8, 84],
        [604, 730, -1.1, 10],
        [602, 580, 1],
        [602, 430, -1, -8],
        [564, 280, -0.9, -46],
      ),
    ),
    repeat(
      disc(0, 0, 17, '#d9667a') + line('M0 0q6-2 4 5q-10 6-12-5q2-12 15-8', '#fbc6b4', 2.5),
      at(
        [186, 620, 1],
        [214, 500, 0.9],
        [190, 390, 1.1],
        [236, 282, 1],
        [312, 208, 1.15],
        [420, 186, 0.9],
        [506, 220, 1.1],
        [580, 310, 1],
        [612, 430, 1.15],
        [592, 570, 1],
      ),
    ),
  ];
}

function puppy(): string {
  const fur = '#c9793c';
  return [
    shape('M80-40C130-40 164-76 160-134C140-104 120-88 80-86Z', coat.fur),
    pair(oval(70, -50, 44, 50, coat.fur) + oval(100, -12, 32, 16, coat.light)),
    shape('M-56-210C-80-150-80-80-62-20H62C80-80 80-150 56-210Z', fur),
    shape('M-36-190Q-40-120 0-84Q40-120 36-190Z', '#f0c48c'),
    shape('M-9-10Q-10-60 0-76Q10-60 9-10Z', coat.shade),
    pair(oval(39, -12, 33, 20, coat.light) + line('M30 6v-12m18 12v-12', coat.fur, 2.5)),
    line('M-56-184Q0-152 56-184', coat.collar, 13),
    place(puppyHead(fur), { x: 0, y: -256, turn: -9 }),
  ].join('');
}

function puppyHead(fur: string): string {
  return [
    shape('M0-80C50-80 78-50 80 0C82 46 48 72 0 72C-48 72-82 46-80 0C-78-50-50-80 0-80Z', fur),
    pair(shape('M44-70C80-78 112-44 120 0C126 36 112 58 94 54C72 48 66 10 62-20Q58-50 44-70Z', coat.shade)),
    oval(0, 62, 26, 20, coat.light),
    place(shoe(), { x: 44, y: 108, turn: 24 }),
    shape(
      'M0-14C14-14 16 6 30 14C54 30 44 62 18 62Q6 62 0 56Q-6 62-18 62C-44 62-54 30-30 14C-16 6-14-14 0-14Z',
      '#f0c48c',
    ),
    shape('M-17 20Q0 12 17 20Q16 36 0 39Q-16 36-17 20Z', coat.dark),
    pair(
      line('M0 38Q2 58 22 55Q32 53 37 44', coat.dark, 2.5) +
        oval(34, -12, 11, 12, coat.dark) +
        line('M24-38Q34-43 44-35', '#f0c48c', 4),
    ),
    disc(-31, -16, 3.6, sunlight),
    disc(37, -16, 3.6, sunlight),
  ].join('');
}

function shoe(): string {
  return [
    shape('M-72 22L-70-34Q-46-18-22-42Q10-12 52-8Q78-2 78 22Z', '#4f8f98'),
    shape('M50-8Q78-2 78 22H42Q40 4 50-8Z', sunlight),
    box(-76, 16, 158, 15, sunlight, 7),
    line('M-8-28l-9 12M6-20l-8 12M20-14l-7 11M-14-18Q-40 10-20 56', sunlight, 3.5),
  ].join('');
}

import { sparkle } from '../../shapes/air';
import { band, hill } from '../../shapes/land';
import { firefly, glow } from '../../shapes/light';
import { at, scatter } from '../../shapes/scatter';
import { disc, group, line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { box, leafyStem, oval, pair } from '../cutouts';
import { bellaHead, coat, moonlight } from './bella';

export function bellaMoon(): string {
  return svgDocument(800, 900, [
    band(800, 0, 720, ['#141939', '#2d336b', '#8580b8']),
    repeat(disc(0, 0, 1.5, moonlight, 0.8), scatter(44, { x: [0, 800], y: [10, 520], scale: [0.5, 1.4] })),
    glow(400, 410, 470, '#c9c4e6', 0.7),
    disc(400, 410, 250, moonlight, 0.14),
    disc(400, 410, 228, '#f9e6b4'),
    group(
      [
        disc(262, 350, 38, '#eed69c'),
        disc(536, 330, 24, '#eed69c'),
        disc(560, 456, 34, '#eed69c'),
        disc(440, 220, 15, '#eed69c'),
        disc(236, 452, 15, '#eed69c'),
      ],
      0.6,
    ),
    repeat(
      sparkle(moonlight),
      at([130, 220, 1.4], [660, 190, 1.1], [716, 350, 0.8], [300, 90, 0.9], [540, 70, 0.7]),
    ),
    hill(800, 720, [570, 556, 604, 608, 566, 580], ['#565b9f', '#7472ae']),
    repeat(
      leafyStem('#2c3166'),
      at([70, 670, 1.3, -10], [130, 670, 0.85, 14], [730, 670, -1.4, 8], [670, 670, -0.8, -14]),
    ),
    gardenWall(),
    place(sitting(), { x: 400, y: 646, scale: 1.02 }),
    repeat(
      leafyStem('#1c2046'),
      at([30, 910, 1.4, 4], [96, 920, 1, 22], [770, 910, -1.5], [700, 920, -0.9, -20]),
    ),
    repeat(
      firefly('#fbe7ae'),
      at([150, 500, 1.5], [60, 410, 1], [670, 510, 1.4], [200, 790, 1.3], [620, 770, 1.1], [330, 850, 0.9]),
    ),
  ]);
}

function gardenWall(): string {
  return [
    band(800, 660, 900, ['#535896', '#2a2f60']),
    line(
      'M0 736H800M0 800H800M0 864H800M110 680v56m170-56v56m290-56v56m150-56v56M190 736v64m180-64v64m270-64v64M100 800v64m190-64v64m210-64v64m210-64v64',
      '#272c5c',
      3,
      0.35,
    ),
    box(0, 642, 800, 32, '#7475b0'),
    box(0, 642, 800, 6, '#b4aed3'),
  ].join('');
}

function sitting(): string {
  return [
    line('M70-16C130-22 156 10 140 48C130 74 100 86 80 70', coat.fur, 25),
    line('M88 75Q83 73 80 70', coat.white, 25),
    shape(
      'M-50-250C-64-214-64-186-72-156C-108-112-118-44-94-10Q-86 0-70 0H70Q86 0 94-10C118-44 108-112 72-156C64-186 64-214 50-250Z',
      coat.fur,
    ),
    shape(
      'M-38-234C-52-196-40-160-24-138L-21-147Q-12-120 0-106Q12-120 21-147L24-138C40-160 52-196 38-234Z',
      coat.white,
    ),
    pair(
      line('M60-128Q50-80 44-28', coat.sheen, 3) +
        shape('M5 2Q0-12 6-32Q24-40 41-32Q50-10 44 2Z', coat.white) +
        shape('M54 1Q54-16 72-16Q92-16 92 1Z', coat.white) +
        line('M18 0v-9m13 9v-9', '#b3aecb', 2),
    ),
    line('M0-92V-30', coat.sheen, 3),
    place(oval(0, 30, 44, 28, coat.fur) + bellaHead('open'), { x: 3, y: -284, scale: 1.26, turn: 8 }),
  ].join('');
}

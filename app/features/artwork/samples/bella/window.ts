import { sparkle } from '../../shapes/air';
import { daisy } from '../../shapes/flowers';
import { band, hill } from '../../shapes/land';
import { glow, verticalGradient } from '../../shapes/light';
import { at, scatter } from '../../shapes/scatter';
import { disc, line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { box, leafyStem, pair } from '../cutouts';
import { coat, headOutline, moonlight } from './bella';

const panes = 'M150 760V340a250 250 0 0 1 500 0V760Z';

export function bellaWindow(): string {
  return svgDocument(800, 1000, [
    ...view(),
    // The window's outline runs the other way round from the wall's, which cuts it out.
    verticalGradient(`M0 0V1000H800V0Z${panes}`, ['#22264f', '#3a3b70', '#2c2d5b']),
    line(panes, '#b6afd2', 20),
    line('M150 340H650M400 90V760', '#b6afd2', 9),
    place(pair(curtain()), { x: 400, y: 0 }),
    box(100, 780, 600, 26, '#24254f'),
    box(70, 752, 660, 34, '#d2c9df', 8),
    place(geranium(), { x: 574, y: 754 }),
    place(watching(), { x: 346, y: 758 }),
  ]);
}

function view(): string[] {
  return [
    band(800, 0, 760, ['#171c42', '#3f4689', '#8d88c0', '#e2c2c4']),
    repeat(disc(0, 0, 1.7, moonlight), scatter(36, { x: [160, 640], y: [110, 500], scale: [0.5, 1.3] })),
    glow(510, 236, 150, '#c9c4e6', 0.5),
    shape('M514 184a52 52 0 1 0 46 76a46 46 0 0 1-46-76Z', moonlight),
    repeat(sparkle(moonlight), at([290, 220, 1.4], [220, 400, 0.9], [560, 410, 1.1])),
    hill(800, 770, [660, 630, 668, 640, 660], ['#7c79b3', '#a398c2']),
    shape('M150 760V700l40-34 22 18v-16h10v24l10 8v60ZM440 760V704l38-32 38 32v56Z', '#545896'),
    box(182, 704, 16, 18, '#f9d58c'),
    box(474, 708, 16, 18, '#f9d58c'),
  ];
}

function curtain(): string {
  return [
    shape('M400 0H170C190 220 250 440 338 560C310 680 312 800 322 900Q360 916 400 902Z', '#6b639f'),
    line('M240 0Q260 330 356 556Q340 720 350 890M320 0Q326 320 376 556Q376 720 382 890', '#504b88', 7),
    line('M338 560Q370 572 400 556', '#f3d99c', 11),
  ].join('');
}

function geranium(): string {
  return [
    repeat(leafyStem('#2d4d5c'), at([-6, -70, 0.8, -28], [0, -70, 1.1, -4], [8, -70, 0.75, 22])),
    repeat(daisy('#f0b3b8', '#f9d58c'), at([0, -246, 1.3], [-58, -186, 1.1], [62, -174, 1])),
    shape('M-40-64H40L30 0H-30Z', '#b5727a'),
    box(-47, -80, 94, 22, '#cf8d8a', 5),
  ].join('');
}

function watching(): string {
  return [
    line('M6-16C30 40-34 76-28 126C-24 166 26 176 44 144', '#12142d', 26),
    line('M39 151Q42 148 44 144', coat.white, 26),
    shape(
      'M-42-240C-50-206-62-190-68-156C-108-112-120-50-96-14Q-86 2-60 2H60Q86 2 96-14C118-50 108-112 72-156C66-190 58-210 54-240Z',
      coat.fur,
    ),
    line('M-62-118Q-92-76-80-34M66-118Q94-76 82-34', coat.sheen, 3),
    place(
      shape(headOutline, coat.fur) +
        pair(
          line('M54 16Q78 8 98 12M54 23Q78 20 96 30', coat.fur, 1.6) +
            line('M30-44Q38-58 49-66', coat.sheen, 2.5),
        ),
      { x: 10, y: -268, scale: 1.14, turn: 12 },
    ),
  ].join('');
}

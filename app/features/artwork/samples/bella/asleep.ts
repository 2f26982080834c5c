import { sparkle } from '../../shapes/air';
import { band } from '../../shapes/land';
import { glow, verticalGradient } from '../../shapes/light';
import { scatter } from '../../shapes/scatter';
import { disc, line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { box, oval } from '../cutouts';
import { bellaHead, coat, headOutline } from './bella';

export function bellaAsleep(): string {
  return svgDocument(1200, 800, [
    band(1200, 0, 660, ['#1c2149', '#3d4180']),
    repeat(sparkle('#6d6eab'), scatter(22, { x: [20, 1180], y: [30, 580], scale: [0.6, 1] })),
    glow(640, 360, 520, '#f3c795', 0.85),
    band(1200, 650, 800, ['#44437a', '#24264f']),
    box(0, 634, 1200, 18, '#5b5890'),
    verticalGradient('M792 232H968L1120 720H330Z', ['#ffe9b880', '#ffe9b800']),
    oval(610, 728, 440, 46, '#7d6c98'),
    lamp(),
    oval(560, 730, 250, 18, '#24264f', 0.5),
    ...laundryBasket(),
    place(curledUp(), { x: 560, y: 484, scale: 1.1 }),
    line('M232 738h52l16-22', '#efe3d2', 26),
    line('M232 738h2', coat.pink, 26),
  ]);
}

function lamp(): string {
  return [
    glow(880, 190, 240, '#ffe2a6', 0.7),
    line('M880 230V700', '#2a2850', 10),
    line('M914 232v58', '#2a2850', 2),
    disc(914, 294, 6, '#2a2850'),
    shape('M822 712q58-40 116 0Z', '#2a2850'),
    verticalGradient('M826 96H934L972 234H788Z', ['#f5cf8e', '#fff3cf']),
  ].join('');
}

function laundryBasket(): string[] {
  return [
    box(334, 516, 456, 56, '#efe3d2', 26),
    box(348, 468, 428, 54, '#8fa3d6', 27),
    line('M380 510H700', '#7185bd', 3),
    verticalGradient('M318 560H806L776 706Q772 730 746 730H378Q352 730 348 706Z', ['#cfa06f', '#996f5c']),
    repeat(
      line('M0 0h24m-14 28h24m-34 28h24m-14 28h24m-34 28h24', '#7d564e', 5, 0.45),
      Array.from({ length: 8 }, (_, column) => ({ x: 370 + column * 50, y: 596 })),
    ),
    box(304, 546, 516, 30, '#e2b981', 15),
    shape('M672 520H740C760 540 756 610 752 660H692C696 610 696 544 672 520Z', '#c98d9f'),
    line('M697 634h53m-54 13h53', '#efe3d2', 5),
  ];
}

function curledUp(): string {
  return [
    shape('M-130 0C-160-60-100-128-20-146C70-168 166-128 172-52C174-16 150 4 110 4Z', coat.fur),
    line('M40-44C36-96 90-120 130-92', coat.sheen, 3),
    line('M150-36C156 14 70 14 4 4', coat.sheen, 36),
    line('M152-40C160 16 70 16 4 6', coat.fur, 33),
    line('M16 8L0 5', coat.white, 34),
    oval(-136, 0, 32, 15, coat.white),
    oval(-66, 4, 30, 14, coat.white),
    place(line(headOutline, coat.sheen, 3) + bellaHead('closed'), {
      x: -104,
      y: -64,
      turn: -14,
      scale: 1.08,
    }),
  ].join('');
}

import { butterfly } from '../../shapes/air';
import { daisy, grass, wildflower } from '../../shapes/flowers';
import { band, hill } from '../../shapes/land';
import { glow, sun } from '../../shapes/light';
import { at, scatter } from '../../shapes/scatter';
import { line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { roundTree } from '../../shapes/trees';
import { oval, pair } from '../cutouts';
import { blossom, coat, cottonTail, daylight, headFromFront, springSky } from './clementine';

export function clementineBlossom(): string {
  return svgDocument(800, 900, [
    band(800, 0, 620, springSky),
    glow(400, 440, 380, daylight, 0.8),
    sun(640, 470, 62, daylight),
    hill(800, 700, [520, 504, 548, 556, 516, 530], ['#dfb1be', '#f3dfd2']),
    repeat(roundTree('#dd97ad'), at([80, 590, 1.7], [160, 596, 1.1], [690, 590, 1.4], [760, 590, 1])),
    hill(800, 760, [590, 576, 592, 600, 580], ['#b4c797', '#d5dcae']),
    hill(800, 900, [690, 656, 642, 654, 686], ['#7fa476', '#3f6650']),
    ...branches(),
    oval(400, 730, 190, 18, '#2f5140', 0.4),
    place(sitting(), { x: 400, y: 730, scale: 1.3 }),
    repeat(butterfly('#cf6a8d'), at([640, 320, 1.7, -14], [140, 440, -1.2])),
    repeat(grass('#a9c68f'), at([236, 744, 1], [574, 748, -1.1], [400, 850, 0.9])),
    repeat(
      wildflower('#b9d19c', '#fffaf2', '#efb654'),
      at([130, 770, 1.7, -8], [660, 780, -1.8, 8], [280, 860, 1.2], [740, 740, 1.1]),
    ),
    repeat(
      wildflower('#b9d19c', '#f0a3bb', '#fde6b4'),
      at([60, 740, 1.2], [190, 830, -1.2, 8], [530, 860, -1.3], [610, 840, 1]),
    ),
    repeat(grass('#2f5140'), at([40, 910, 2.8], [120, 910, -1.8], [760, 910, -2.8], [686, 912, 1.7])),
  ]);
}

function branches(): string[] {
  const flowers = at(
    [30, 190, 1.9],
    [96, 142, 2.3, 20],
    [112, 232, 1.7, 40],
    [170, 98, 1.8],
    [234, 116, 1.5, 30],
    [270, 48, 1.9, 10],
    [60, 70, 1.6, 30],
    [770, 150, 2.2],
    [706, 196, 1.6, 30],
    [690, 98, 2, 14],
    [616, 60, 1.7, 40],
    [590, 122, 1.3],
  );
  return [
    line(
      'M-10 200Q130 130 280 44M70 160Q100 190 112 232M170 104L234 116M50 170Q44 110 60 70',
      blossom.trunk,
      8,
    ),
    line('M810 170Q700 110 610 56M750 138Q720 160 706 196M660 88L590 122', blossom.trunk, 8),
    repeat(
      daisy('#d9809f', '#d9809f'),
      flowers.map(({ x, y }, index) => ({ x: x + (index % 2 ? 30 : -26), y: y + 16, scale: 1.3, turn: 30 })),
    ),
    repeat(daisy('#fff4f1', '#e58aa4'), flowers),
    repeat(
      shape('M0 0Q4-9 13-7Q10 2 0 0Z', '#dd8fa9'),
      scatter(12, { x: [20, 780], y: [240, 400], scale: [0.9, 1.4], lean: 90 }),
    ),
  ];
}

function sitting(): string {
  return [
    place(cottonTail(), { x: 124, y: -44, scale: 1.05 }),
    shape(
      'M-56-180C-84-150-124-110-120-52C-118-16-96 0-66 0H66C96 0 118-16 120-52C124-110 84-150 56-180Z',
      coat.fur,
    ),
    pair(line('M98-92Q66-78 62-26', coat.shade, 3) + shape('M54 2Q50-24 88-24Q130-22 130 2Z', coat.white)),
    shape('M-56-180C-82-146-68-100-52-70L-46-10H46L52-70C68-100 82-146 56-180Z', coat.white),
    pair(
      shape('M2 4Q0-20 24-22Q52-20 50 4Z', coat.white) +
        line('M18 3v-9m15 9v-9M51 0Q52-12 46-20M102 1v-8m12 8v-7', coat.crease, 2.2),
    ),
    line('M0-66V2M-34-122Q0-104 34-122', coat.crease, 2.6),
    place(headFromFront(), { x: -2, y: -206, scale: 1.12, turn: -5 }),
  ].join('');
}

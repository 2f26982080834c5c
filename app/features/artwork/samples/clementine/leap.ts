import { butterfly, cloud } from '../../shapes/air';
import { grass, wildflower } from '../../shapes/flowers';
import { band, hill } from '../../shapes/land';
import { sun } from '../../shapes/light';
import { at, scatter } from '../../shapes/scatter';
import { line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { broadTree } from '../../shapes/trees';
import { oval } from '../cutouts';
import { blossom, coat, cottonTail, daylight, headInProfile } from './clementine';

export function clementineLeap(): string {
  return svgDocument(1200, 800, [
    band(1200, 0, 560, ['#d98ba8', '#efb5c2', '#fbdccd']),
    sun(1060, 330, 56, daylight),
    repeat(cloud('#fff8f2', 0.6), at([420, 110, 0.9], [1020, 130, -1.1])),
    hill(1200, 620, [450, 430, 476, 486, 440, 460], ['#dfb1be', '#f3dfd2']),
    repeat(hedge('#94b588'), at([300, 620, 1.5], [640, 620, -1.9], [1080, 620, 1.4])),
    repeat(hedge('#6f9870'), at([60, 630, 1.2], [420, 630, -1.5], [830, 630, 1.3], [1190, 630, -1])),
    hill(1200, 800, [604, 596, 606, 610, 598], ['#8fb07f', '#3f6650']),
    place(broadTree(blossom), { x: 110, y: 640, scale: 1.5 }),
    oval(630, 700, 170, 13, '#2f5140', 0.35),
    place(leaping(), { x: 620, y: 490, scale: 1.22, turn: -12 }),
    repeat(butterfly('#cf6a8d'), at([930, 250, 1.8, -10])),
    repeat(lettuce(), at([520, 690, 1], [640, 694, -1.15], [760, 690, 0.95])),
    repeat(
      wildflower('#b9d19c', '#fffaf2', '#efb654'),
      scatter(5, { x: [900, 1180], y: [690, 780], scale: [1.1, 1.6], lean: 10 }),
    ),
    repeat(
      wildflower('#b9d19c', '#f0a3bb', '#fde6b4'),
      scatter(4, { x: [90, 400], y: [720, 790], scale: [1.1, 1.5], lean: 10 }),
    ),
    repeat(grass('#2f5140'), at([30, 810, 2.4], [470, 808, -1.3], [850, 808, 1.4], [1170, 810, -2.2])),
  ]);
}

function leaping(): string {
  return [
    line('M-110 20L-196 22', coat.crease, 28),
    line('M90 10Q140 8 172 26', coat.crease, 26),
    place(cottonTail(), { x: -148, y: -52 }),
    shape(
      'M-140-10C-144-66-84-92-20-82C30-74 70-76 110-70L126 0C100 44 40 46-10 40C-60 60-136 48-140-10Z',
      coat.fur,
    ),
    shape('M34-76Q70-74 110-70L128 0C106 38 62 46 20 43C40 10 46-40 34-76Z', coat.white),
    line('M-84 16Q-104 50-136 52', coat.fur, 44),
    line('M-140 54L-204 70', coat.white, 34),
    line('M-84-44C-40-44-24 0-44 36', coat.shade, 3),
    line('M72 14Q106 48 150 58', coat.white, 30),
    line('M163 62l-9-2m6 9-9-3M-218 68l10-2m-8 12 10-3', coat.crease, 2.2),
    place(headInProfile('closed', -52), { x: 128, y: -62, scale: 1.08, turn: 2 }),
  ].join('');
}

function lettuce(): string {
  return [
    shape(
      'M0 4C-40 6-62-14-58-40Q-44-46-34-38Q-30-66-8-58Q14-72 28-44Q44-54 58-40C62-14 40 6 0 4Z',
      '#b5d08e',
    ),
    shape('M0 2C-30-2-36-30-22-42Q-10-54 2-46Q16-52 26-38C34-22 26-2 0 2Z', '#dbe8b0'),
    line('M0 0V-32M0-12L-12-26M0-16L12-28M-20-2Q-38-10-44-26M20-2Q38-10 44-26', '#8fb07f', 2.5),
  ].join('');
}

function hedge(color: string): string {
  return shape(
    'M-160 0A44 44 0 0 1-130-66A48 48 0 0 1-62-104A54 54 0 0 1 30-112A46 46 0 0 1 100-80A42 42 0 0 1 146-44A34 34 0 0 1 160 0Z',
    color,
  );
}

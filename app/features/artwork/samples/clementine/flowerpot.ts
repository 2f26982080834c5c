import { daisy } from '../../shapes/flowers';
import { band } from '../../shapes/land';
import { glow, verticalGradient } from '../../shapes/light';
import { at } from '../../shapes/scatter';
import { disc, line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { box, leafyStem, oval, pair } from '../cutouts';
import { coat, daylight, headFromFront } from './clementine';

export function clementineFlowerpot(): string {
  return svgDocument(900, 900, [
    band(900, 0, 720, ['#d995ad', '#f3c9c8']),
    line([1, 2, 3, 4, 5].map((board) => `M${board * 150} 0V720`).join(''), '#b9708f', 3, 0.25),
    glow(450, 400, 440, daylight, 0.95),
    line('M0 60Q450 170 900 60', '#7b4f5a', 3),
    repeat(seedPacket('#d56d92'), at([110, 84, 1, 8], [790, 84, 1, -8])),
    repeat(seedPacket('#efb654'), at([230, 103, 1, 3], [670, 103, 1, -4])),
    band(900, 700, 830, ['#c99a76', '#b07f62']),
    band(900, 830, 900, ['#6b4450', '#4b2a3e']),
    box(0, 822, 900, 24, '#8d5f52'),
    oval(450, 780, 190, 16, '#6b4450', 0.35),
    place(wateringCan(), { x: 750, y: 756 }),
    repeat(leafyStem('#4f7a58'), at([130, 670, 0.9, -24], [140, 670, 1.3], [152, 670, 0.8, 20])),
    repeat(daisy('#fffaf2', '#efb654'), at([146, 466, 1.7], [78, 540, 1.4], [198, 552, 1.2])),
    place(pot('#c9775a', '#dc9170'), { x: 140, y: 760, scale: 0.44 }),
    place(peeking(), { x: 450, y: 780 }),
    repeat(disc(0, 0, 5, '#5d4130'), at([270, 790, 1], [290, 800, 0.7], [252, 802, 0.6], [626, 796, 0.8])),
  ]);
}

function peeking(): string {
  return [
    oval(0, -250, 112, 70, coat.fur),
    oval(0, -246, 72, 60, coat.white),
    pot('#5f8f88', '#7fada2'),
    line('M-112-110q28-26 56 0t56 0t56 0t56 0', '#e9f1de', 7),
    place(headFromFront(12.5), { x: 0, y: -340, scale: 1.42, turn: 6 }),
    pair(oval(84, -232, 32, 25, coat.white) + line('M75-209v-12m18 12v-12', coat.crease, 3)),
  ].join('');
}

function pot(clay: string, rim: string): string {
  return [
    shape('M-146-190H146L114-14Q111 0 96 0H-96Q-111 0-114-14Z', clay),
    shape('M-146-190H146L142-166H-142Z', coat.dark, 0.15),
    box(-166, -238, 332, 58, rim, 12),
  ].join('');
}

function wateringCan(): string {
  return [
    line('M54-130C126-140 126-40 60-36', '#d9a441', 13),
    shape('M-50-24L-112-142L-100-150L-44-74Z', '#d9a441'),
    line('M-122-140L-94-160', '#c08a30', 14),
    verticalGradient('M-52-150H52L66-8Q66 0 58 0H-58Q-66 0-66-8Z', ['#f3cb6e', '#e0ac48']),
    line('M-52-150H52M-61-30H61', '#c08a30', 7),
  ].join('');
}

function seedPacket(petals: string): string {
  return [
    box(-38, 4, 76, 100, '#fffaf0', 4),
    line('M0 56V86M-20 92H20', '#7fa476', 3),
    place(daisy(petals, '#7b4f5a'), { x: 0, y: 48, scale: 1.4 }),
    box(-5, -10, 10, 28, '#b07f62', 3),
  ].join('');
}

import { band, hill } from '../../shapes/land';
import { glow, sun, verticalGradient } from '../../shapes/light';
import { at } from '../../shapes/scatter';
import { line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { broadTree } from '../../shapes/trees';
import { box, leafyStem, oval } from '../cutouts';
import { blossom, coat, cottonTail, daylight, headInProfile, springSky } from './clementine';

const panes = 'M380 60H860V400H380Z';

export function clementineBooks(): string {
  return svgDocument(1200, 800, [
    band(1200, 0, 420, springSky),
    sun(510, 200, 46, daylight),
    hill(1200, 420, [340, 350, 330, 352, 340], ['#b4c797', '#d5dcae']),
    place(broadTree(blossom), { x: 760, y: 390, scale: 0.9 }),
    // The window's outline runs the other way round from the wall's, which cuts it out.
    verticalGradient(`M0 0V600H1200V0Z${panes}`, ['#8a5573', '#b9819a']),
    glow(620, 420, 460, '#ffe9d0', 0.4),
    line(panes, '#fff4ea', 18),
    line('M620 60V400M380 230H860', '#fff4ea', 8),
    box(350, 398, 540, 24, '#fff4ea', 6),
    band(1200, 590, 800, ['#b98a6c', '#8d5f52']),
    box(0, 566, 1200, 28, '#f0d8d2'),
    armchair(),
    oval(640, 700, 440, 72, '#4f7a58'),
    oval(640, 698, 404, 58, '#a9c68f'),
    oval(640, 696, 364, 46, '#6f9870'),
    verticalGradient('M390 422H850L1040 800H400Z', ['#fff3c850', '#fff3c810']),
    repeat(leafyStem('#35573f'), at([1090, 540, 1.3, -24], [1100, 540, 1.9], [1112, 540, 1.2, 20])),
    shape('M1046 544h108l-14 96h-80Z', '#5f8f88'),
    box(1038, 526, 124, 26, '#7fada2', 6),
    oval(570, 704, 230, 13, '#2f5140', 0.35),
    place(loafing(), { x: 540, y: 702, scale: 1.24 }),
    place(nibbledBooks(), { x: 900, y: 712 }),
    repeat(
      shape('M0 0l13-4 5 9-12 3Z', coat.white),
      at([770, 716, 1], [800, 730, 0.8, 50], [742, 732, 0.7, 100]),
    ),
  ]);
}

function armchair(): string {
  return [
    line('M190 600l8 46', '#4b2a3e', 16),
    box(-60, 270, 240, 280, '#47716d', 60),
    box(-60, 480, 240, 70, '#7fada2', 24),
    box(-60, 534, 280, 70, '#5f8f88', 14),
    box(156, 424, 76, 180, '#5f8f88', 36),
    place(box(-56, -56, 112, 112, '#f3cb6e', 20), { x: 70, y: 428, turn: 10 }),
  ].join('');
}

function loafing(): string {
  return [
    place(cottonTail(), { x: -164, y: -44 }),
    shape('M-116 0C-170-14-170-132-70-148C-10-156 40-134 100-130L130-40Q128 0 90 0Z', coat.fur),
    shape('M30-140Q64-132 100-130L134-60Q138-10 96 0H14C40-40 46-96 30-140Z', coat.white),
    line('M-92-96C-40-108-14-62-36-26', coat.shade, 3),
    line('M-92-12H-24M84-11H140', coat.white, 27),
    line('M-22 1v-8m-11 8v-8M142 2v-8m-11 8v-8M84-25H126', coat.crease, 2.2),
    // A corner of the cover, still in her mouth.
    shape('M168-88l30-2-2 10 7 7-6 8 3 10-36-6Z', '#f3cb6e'),
    place(headInProfile('open', -24), { x: 104, y: -128, scale: 1.12, turn: 4 }),
  ].join('');
}

function nibbledBooks(): string {
  return [
    box(-92, -42, 190, 42, '#7b4f5a', 6),
    box(-92, -34, 176, 26, coat.white),
    box(-78, -78, 166, 36, '#d56d92', 6),
    line('M-54-74v28m10-28v28M64-74v28', '#fde6b4', 4),
    shape('M-84-78V-86q12 2 12-10q14 2 14-10q12 0 14-10H72q6 0 6 6V-84q0 6-6 6Z', '#f3cb6e'),
    line('M-20-97H50', '#c08a30', 5),
  ].join('');
}

import { band, hill } from '../../shapes/land';
import { glow } from '../../shapes/light';
import { at, scatter } from '../../shapes/scatter';
import { disc, line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { pine } from '../../shapes/trees';
import { oval } from '../cutouts';
import { buddyHead, coat, daylight, sittingBody } from './buddy';

const snow = '#fbfdf8';

export function buddySnow(): string {
  return svgDocument(900, 900, [
    band(900, 0, 620, ['#5f8c8a', '#a3c3b8', '#e6ead2']),
    glow(640, 250, 300, daylight, 0.7),
    repeat(pine('#7fa89b'), scatter(10, { x: [0, 900], y: [570, 590], scale: [1.5, 2.3] })),
    hill(900, 800, [570, 556, 580, 566, 550], ['#a9c7c2', '#8fb3b0']),
    repeat(snowyPine(), at([110, 660, 4.2], [300, 630, 2.6], [810, 660, 3.7])),
    hill(900, 900, [690, 676, 696, 690, 670], ['#c3dad6', '#eef5ee']),
    oval(450, 762, 200, 18, '#6f9a98', 0.55),
    place(
      sittingBody() +
        scarf() +
        place(buddyHead('closed') + shape('M72-12q2-12 11-10q9 0 9 13q-10-6-20-3Z', snow), {
          x: 28,
          y: -240,
          turn: -30,
          scale: 1.16,
        }),
      { x: 450, y: 760, scale: 1.3 },
    ),
    hill(900, 900, [810, 830, 806, 824, 796], [snow, '#dfece7']),
    repeat(
      oval(0, 0, 10, 4, '#9dbfba') + line('M13-5h3M17 0h3M13 5h3', '#9dbfba', 3),
      at([60, 770, 1], [116, 786, 1], [170, 762, 1], [222, 778, 1]),
    ),
    repeat(disc(0, 0, 4, snow, 0.9), scatter(64, { x: [0, 900], y: [10, 700], scale: [0.5, 1.6] })),
  ]);
}

function snowyPine(): string {
  return (
    pine('#35634f') +
    shape(
      'M0-120Q4-104 13-93Q4-99 0-95Q-5-100-12-94Q-4-104 0-120ZM10-86Q14-78 21-71Q8-77 2-74Q-8-80-20-73L-10-86Q0-81 10-86ZM17-62Q22-54 29-47Q14-55 4-50Q-10-57-28-49L-16-63Q0-57 17-62ZM24-37Q29-29 36-23Q18-31 6-26Q-12-33-35-25L-23-38Q0-32 24-37Z',
      '#eaf3ec',
    )
  );
}

function scarf(): string {
  return [
    shape('M-16-190C-56-204-84-180-124-196L-132-164C-90-148-60-176-16-166Z', '#a8432f'),
    line('M-126-190l-14-4m12 13-14-4m12 13-14-4', '#a8432f', 4),
    line('M-20-186Q24-160 68-182', coat.collar, 32),
    shape('M30-170L62-174Q76-134 72-96L40-92Q42-130 30-170Z', coat.collar),
    line('M42-120l28-4M43-107l27-4M-100-188l-4 26', coat.fur, 4),
    line('M44-92v12m12-14v13m12-14v12', coat.collar, 5),
  ].join('');
}

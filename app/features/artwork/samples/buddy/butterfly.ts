import { fern, wildflower } from '../../shapes/flowers';
import { band, hill } from '../../shapes/land';
import { glow, sunbeams } from '../../shapes/light';
import { at, scatter } from '../../shapes/scatter';
import { disc, group, line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { pine } from '../../shapes/trees';
import { oval, pair } from '../cutouts';
import { air, buddyHead, coat, daylight, sittingBody } from './buddy';

export function buddyButterfly(): string {
  return svgDocument(800, 900, [
    band(800, 0, 560, air),
    glow(580, 260, 330, daylight),
    repeat(pine('#9dbfa6'), scatter(10, { x: [0, 800], y: [570, 580], scale: [1.3, 2] })),
    repeat(pine('#6f9e86'), at([170, 590, 2.6], [300, 580, 2.2], [455, 590, 3.5], [660, 590, 1.9])),
    hill(800, 760, [540, 530, 550, 560, 546], ['#6c9a74', '#9dbb82']),
    repeat(pine('#41715d'), at([40, 630, 4], [790, 630, 3.4])),
    group([sunbeams(720, -100, 760, [-0.9, -0.62, -0.34], daylight)], 0.4),
    hill(800, 900, [690, 660, 648, 660, 686], ['#4f8063', '#24483a']),
    oval(350, 694, 170, 14, '#1b382f', 0.4),
    place(
      sittingBody() +
        line('M-26-186Q22-160 74-180', coat.collar, 13) +
        disc(56, -160, 8, '#eec25f') +
        place(buddyHead('open'), { x: 28, y: -236, turn: -22, scale: 1.16 }),
      { x: 356, y: 696, scale: 1.3 },
    ),
    place(monarch(), { x: 590, y: 268, turn: -24, scale: 1.05 }),
    repeat(
      wildflower('#a9c68f', daylight, '#eab54f'),
      at([560, 716, 1.3], [620, 740, 1, 10], [130, 740, -1.1], [250, 830, 1], [500, 850, -1.1]),
    ),
    repeat(fern('#1b382f'), at([30, 900, 2.2], [110, 910, 1.4, 16], [770, 900, -2.3], [690, 910, -1.4, -16])),
  ]);
}

function monarch(): string {
  return [
    pair(
      shape('M1 0C6-30 36-46 44-32C48-18 34-2 14 2C34 6 34 30 20 30C8 30 2 16 1 0Z', '#e58a3c') +
        disc(31, -25, 5, daylight) +
        disc(19, 18, 3.5, daylight) +
        line('M0-12Q2-24 9-29', coat.dark, 1.5),
    ),
    line('M0-11V16', coat.dark, 5),
  ].join('');
}

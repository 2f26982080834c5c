import { fern, wildflower } from '../../shapes/flowers';
import { band, hill } from '../../shapes/land';
import { glow, sunbeams } from '../../shapes/light';
import { at, scatter } from '../../shapes/scatter';
import { group, line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { pine } from '../../shapes/trees';
import { oval } from '../cutouts';
import { air, buddyHead, coat, daylight, trottingBody } from './buddy';

export function buddyStick(): string {
  return svgDocument(1200, 800, [
    band(1200, 0, 520, air),
    glow(860, 200, 420, daylight),
    repeat(pine('#a5c4a9'), scatter(16, { x: [0, 1200], y: [526, 536], scale: [1.4, 2.3] })),
    repeat(
      pine('#76a38a'),
      at([260, 540, 2.9], [420, 530, 2.4], [570, 540, 2.9], [750, 550, 3.4], [980, 530, 2.2]),
    ),
    hill(1200, 800, [500, 490, 504, 496, 510, 494], ['#6c9a74', '#41715d']),
    repeat(pine('#41715d'), at([70, 590, 4.2], [1150, 590, 3.9])),
    group([sunbeams(980, -140, 820, [-0.9, -0.6, -0.3, 0], daylight)], 0.4),
    hill(1200, 800, [630, 612, 606, 612, 628], ['#ae9e6c', '#8c8258']),
    hill(1200, 800, [720, 744, 736, 748, 716], ['#35634f', '#24483a']),
    oval(540, 676, 220, 13, '#1b382f', 0.3),
    place(
      trottingBody() +
        line('M42-164Q74-138 114-146', coat.collar, 12) +
        place(buddyHead('open'), { x: 92, y: -204, turn: -8, scale: 1.08 }),
      { x: 540, y: 674, scale: 1.3 },
    ),
    place(branch(), { x: 736, y: 436 }),
    place(muzzle(), { x: 660, y: 409, turn: -8, scale: 1.4 }),
    repeat(fern('#1b382f'), at([40, 810, 2], [130, 810, 1.3, 14], [1160, 810, -2.1], [1070, 810, -1.3, -14])),
    repeat(wildflower('#7aa57c', daylight, '#eab54f'), at([260, 790, 1], [320, 800, 0.8], [900, 796, -1])),
  ]);
}

function branch(): string {
  return [
    shape(
      'M-430 216L-300 136L-180 84L-66 14L56-22L190-46L370-132L376-120L196-26L64 0L-54 37L-168 108L-288 162L-414 242Z',
      '#5d4130',
    ),
    line('M186-36L290-22L360-36M110-22L150-94L190-122M-350 184l-66-4', '#5d4130', 11),
    line('M-400 216l60-38M-240 124l64-28 40-24M80-16l70-12', '#8d6a48', 3),
    repeat(
      shape('M0 0Q6-30 40-30Q34 0 0 0Z', '#a9c267'),
      at([188, -120, 1], [152, -94, -0.9], [370, -126, 1.1], [358, -36, 0.9, 50]),
    ),
  ].join('');
}

/** The upper lip, drawn over the branch so that the branch sits inside the mouth. */
function muzzle(): string {
  return (
    shape('M30 4L70 0L87 8Q90 22 76 24Q50 30 30 16Z', coat.fur) +
    shape('M72-12C84-15 94-10 92 0Q90 8 83 9C74 6 69-4 72-12Z', coat.dark)
  );
}

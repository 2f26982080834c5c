import { distantBird, wisp } from '../../shapes/air';
import { seaGrass, wildflower } from '../../shapes/flowers';
import { band, hill } from '../../shapes/land';
import { sun } from '../../shapes/light';
import { at } from '../../shapes/scatter';
import { disc, line, place, repeat, shape, svgDocument } from '../../shapes/svg';
import { broadTree } from '../../shapes/trees';
import { oval } from '../cutouts';
import { coat, evening, sittingMax, sunlight } from './max';

export function maxWalk(): string {
  return svgDocument(1200, 800, [
    band(1200, 0, 540, ['#a86a8c', ...evening]),
    sun(610, 440, 150, sunlight),
    repeat(wisp('#fdd5ae', 0.6), at([260, 170, 1.5], [930, 120, -1.3], [1040, 290, 0.9])),
    repeat(distantBird('#7c455b'), at([900, 230, 1.2], [950, 204, 0.9], [976, 240, 0.6])),
    hill(1200, 620, [450, 430, 480, 510, 490, 440, 456], ['#e59c8a', '#f9cda2']),
    hill(1200, 720, [520, 544, 540, 566, 560, 530, 510], ['#d98e85', '#f0b896']),
    place(broadTree({ trunk: '#683c52', shade: '#7c455b', leaf: '#955569', lit: '#b06c72' }), {
      x: 130,
      y: 670,
      scale: 1.4,
    }),
    hill(1200, 800, [660, 660, 650, 648, 654, 666, 656], ['#8d5064', '#48283c']),
    oval(610, 680, 270, 13, '#48283c', 0.5),
    place(child(), { x: 700, y: 678 }),
    place(sittingMax(-22), { x: 516, y: 678, scale: 0.74 }),
    repeat(seaGrass('#522e43'), at([950, 720, 1.1], [1050, 740, -1.5], [1140, 716, 1.2], [270, 740, -0.9])),
    repeat(
      wildflower('#3f2336', '#fbd49a', '#e08f6e'),
      at([100, 800, 1.2], [170, 810, 1], [870, 800, -1.1], [400, 810, 0.8]),
    ),
  ]);
}

/** Facing left, with one hand out to stroke the dog. */
function child(): string {
  const skin = '#b9775c';
  return [
    line('M20-160L26-90L36-22', '#3c2f4d', 34),
    line('M-10-160L-12-90L-8-22', '#4d3d60', 36),
    shape('M-28-44h40V0h-62q-4-20 22-24ZM18-44h37V0H0q-4-18 18-24Z', '#eab562'),
    line('M-10-278Q-44-226-92-218', '#33686f', 26),
    oval(-112, -222, 17, 11, skin),
    line('M-2-320v24', skin, 22),
    shape('M-24-298Q0-308 24-298C44-270 48-200 48-150Q4-138-38-150C-38-200-40-260-24-298Z', coat.collar),
    shape('M-16-304Q20-322 44-300Q48-280 30-274Q6-282-16-304Z', '#33686f'),
    line('M10-268Q26-220 12-180', '#33686f', 25),
    disc(8, -162, 12, skin),
    place(
      disc(0, 0, 39, skin) +
        disc(-39, 6, 6, skin) +
        shape(
          'M-42-12C-54-34-26-54-4-48l8-8 2 9C44-44 52-6 32 26Q18 22 18 2Q4 0 0-18Q-20-8-42-12Z',
          coat.dark,
        ) +
        disc(14, 6, 8, skin) +
        disc(-10, 15, 7, '#d47a6c') +
        line('M-28 1q5 5 11 0M-31 20q7 6 14 2', coat.dark, 2.4),
      { x: -8, y: -346, turn: -14 },
    ),
  ].join('');
}

import { distantBird, wisp } from '../../shapes/air';
import { grass, seaGrass, wildflower } from '../../shapes/flowers';
import { band, hill } from '../../shapes/land';
import { sun } from '../../shapes/light';
import { at } from '../../shapes/scatter';
import { place, repeat, svgDocument } from '../../shapes/svg';
import { roundTree } from '../../shapes/trees';
import { oval } from '../cutouts';
import { evening, sittingMax, sunlight, tennisBall } from './max';

export function maxSunset(): string {
  return svgDocument(800, 900, [
    band(800, 0, 620, evening),
    sun(440, 440, 196, sunlight),
    repeat(wisp('#fdd5ae', 0.7), at([140, 270, 1.1], [650, 190, -1.1], [330, 90, 0.9])),
    repeat(distantBird('#8d4f62'), at([660, 320, 1.1], [706, 296, 0.8], [722, 338, 0.6])),
    hill(800, 680, [500, 520, 566, 560, 520, 500], ['#eaa590', '#f9cda2']),
    hill(800, 740, [580, 566, 600, 610, 590, 560], ['#d98e85', '#edb090']),
    repeat(roundTree('#b8707a'), at([90, 572, 1], [134, 570, 0.65], [720, 576, 0.8])),
    hill(800, 900, [716, 676, 660, 674, 712], ['#7c455b', '#48283c']),
    oval(392, 682, 180, 13, '#48283c', 0.55),
    place(sittingMax(-10), { x: 400, y: 680, scale: 1.08 }),
    place(tennisBall(), { x: 572, y: 670, turn: 24 }),
    repeat(seaGrass('#683c52'), at([60, 712, 1.2], [124, 696, 0.7], [680, 694, -0.9], [748, 710, -1.3])),
    hill(800, 900, [820, 786, 812, 800, 780], ['#522e43', '#3f2336']),
    repeat(
      wildflower('#8d5568', '#fbd49a', '#e08f6e'),
      at([90, 840, 1.3], [150, 860, 1, 10], [650, 850, -1.1], [716, 836, 1.4]),
    ),
    repeat(grass('#7c455b'), at([260, 800, 0.9], [420, 860, 1], [540, 806, -0.8])),
  ]);
}

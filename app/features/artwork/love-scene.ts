import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';
import type { Theme } from '~/features/memorials/themes';
import { palettes } from '~/lib/palettes';
import { placeFigure, type Inks } from './animals/figure';
import { figuresByKind } from './portrait';
import { haze } from './scene';
import { daylight, type Daylight } from './scenes/daylight';
import { butterfly, cloud, distantBird } from './shapes/air';
import { grass, reeds, wildflower } from './shapes/flowers';
import { band, hill } from './shapes/land';
import { sun } from './shapes/light';
import { at, scatter } from './shapes/scatter';
import { line, place, repeat, shape, svgDocument } from './shapes/svg';
import { broadTree, roundTree } from './shapes/trees';

/** Lit from the front, where a memorial's animal is a silhouette against the light. */
const sunlit: Inks = { silhouette: '#a2663f', detail: '#7f4b2e', glint: '#fff3d9' };

const sizes: Record<AnimalKind, number> = {
  dog: 0.29,
  cat: 0.26,
  rabbit: 0.23,
  'small-mammal': 0.2,
  bird: 0.24,
  fish: 0.2,
  reptile: 0.24,
  horse: 0.36,
  other: 0.16,
};

/**
 * A living pet under a tree on a fine day, 2000 by 520, with paper above and below. A phone shows x = 750 to 1250.
 * The page draws a heart in the tree for each time that love was sent.
 */
export function loveSvg(kind: AnimalKind, theme: Theme): string {
  const { paper } = palettes[theme];
  const day = daylight[theme];
  const [shade, leaf, lit] = day.leaves;
  return svgDocument(2000, 520, [
    band(2000, 0, 380, day.sky),
    sun(1216, 150, 34, '#fffbe6'),
    repeat(
      cloud('#ffffff', 0.75),
      at([740, 170, 0.6], [430, 220, -0.9], [1420, 226, 0.8], [1780, 170, -0.6], [110, 160, 0.6]),
    ),
    repeat(distantBird(shade), at([640, 222, 0.7], [676, 206, 0.55], [1540, 150, 0.6])),
    hill(2000, 420, [300, 272, 304, 286, 318, 334, 300, 278, 306, 276, 296], [day.hills[0], day.hills[0]]),
    hill(2000, 420, [330, 346, 322, 344, 338, 356, 348, 332, 350, 326, 340], [day.hills[1], day.hills[0]]),
    repeat(
      roundTree(lit),
      at(
        [380, 330, 0.6],
        [424, 330, 0.42],
        [770, 352, 0.5],
        [800, 352, 0.34],
        [1390, 338, 0.55],
        [1430, 340, 0.38],
        [1800, 332, 0.6],
      ),
    ),
    hill(2000, 520, [376, 366, 382, 388, 376, 366, 376, 388, 374, 364, 378], day.meadow),
    shape('M820 440a190 17 0 0 0 380 0a190 17 0 0 0-380 0Z', shade, 0.2),
    place(broadTree({ trunk: '#86624a', shade, leaf, lit }), { x: 1000, y: 432, scale: 1.22 }),
    repeat(grass(leaf), at([962, 444, 0.55], [990, 446, -0.4], [1022, 445, 0.45], [1046, 444, -0.55])),
    ...animal(kind, day),
    repeat(grass(leaf), scatter(22, { x: [10, 1990], y: [452, 486], scale: [0.35, 0.6], lean: 8 })),
    repeat(wildflower(shade, day.petals, '#f7cf6b'), [
      ...scatter(15, { x: [10, 900], y: [440, 492], scale: [0.4, 0.8], lean: 10 }),
      ...scatter(12, { x: [1190, 1990], y: [440, 492], scale: [0.4, 0.8], lean: 10 }),
    ]),
    repeat(butterfly('#f2b04e'), at([864, 356, 0.6, -14], [1330, 392, -0.5, 10])),
    shape(
      'M0 496C240 476 480 506 720 500S900 482 1020 484S1200 502 1340 500S1780 478 2000 498V540H0Z',
      paper,
    ),
    haze(paper, 96),
  ]);
}

function animal(kind: AnimalKind, { sky, leaves }: Daylight): string[] {
  const [figure] = figuresByKind[kind];
  const spot = { x: 1104, y: 446, scale: sizes[kind], mirrored: true };
  // The bird comes with a branch, which grows from the trunk.
  if (kind === 'bird') return [placeFigure(figure, sunlit, { x: 1082, y: 404, scale: spot.scale })];
  if (figure.habitat !== 'water') return [placeFigure(figure, sunlit, spot)];
  return [
    shape('M1040 444a86 22 0 0 0 172 0a86 22 0 0 0-172 0Z', '#a5d2e8'),
    line('M1084 446q26 8 52 0M1150 436h24', sky.at(-1) ?? '#ffffff', 2),
    place(reeds(leaves[0]), { x: 1208, y: 446, scale: 0.6 }),
    placeFigure(
      figure,
      { ...sunlit, silhouette: '#ee8f45', detail: '#d9702f' },
      { ...spot, x: 1128, y: 438, turn: 16 },
    ),
  ];
}

import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';
import type { Theme } from '~/features/memorials/themes';
import { perchedBird } from './animals/bird';
import { sittingCat } from './animals/cat';
import { sittingDog } from './animals/dog';
import type { Figure } from './animals/figure';
import { swimmingFish } from './animals/fish';
import { standingHorse } from './animals/horse';
import { pawPrint } from './animals/paw-print';
import { sittingRabbit } from './animals/rabbit';
import { walkingTortoise } from './animals/reptile';
import { sittingHamster } from './animals/small-mammal';
import { composePortrait } from './compose-portrait';
import { landscapes } from './landscapes';
import { type Placement, svgDocument } from './shapes/svg';

// Each animal stays inside x 130 to 670 and y 150 to 680, which both the arch and the 4:3 crop keep.
export const figuresByKind: Record<AnimalKind, [Figure, Placement]> = {
  dog: [sittingDog, { x: 410, y: 616, scale: 0.98 }],
  cat: [sittingCat, { x: 390, y: 616, scale: 0.96 }],
  rabbit: [sittingRabbit, { x: 400, y: 616, scale: 0.94 }],
  'small-mammal': [sittingHamster, { x: 390, y: 616, scale: 0.94 }],
  bird: [perchedBird, { x: 400, y: 610, scale: 1 }],
  fish: [swimmingFish, { x: 424, y: 640, scale: 1.06, turn: -6 }],
  reptile: [walkingTortoise, { x: 396, y: 617, scale: 1.02 }],
  horse: [standingHorse, { x: 400, y: 618, scale: 0.98 }],
  other: [pawPrint, { x: 400, y: 572, scale: 0.94 }],
};

/** The picture of a pet who has no photo. */
export function portraitSvg(kind: AnimalKind, theme: Theme): string {
  const [figure, placement] = figuresByKind[kind];
  return svgDocument(800, 800, composePortrait(landscapes[theme], figure, placement));
}

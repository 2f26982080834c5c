import { type Figure, placeFigure } from './animals/figure';
import type { Landscape } from './scenes/landscape';
import { grass } from './shapes/flowers';
import { glow, sunbeams, verticalGradient } from './shapes/light';
import { at, scatter } from './shapes/scatter';
import { disc, group, line, type Placement, place, repeat, shape } from './shapes/svg';

/** The layers of an 800 by 800 picture of any figure in any landscape. The hilltop is at y = 616. */
export function composePortrait(landscape: Landscape, figure: Figure, placement: Placement): string[] {
  const animal = placeFigure(figure, landscape.inks, placement);
  if (figure.habitat === 'water') return [...pond(landscape), animal];
  if (figure.habitat === 'air')
    return [...landscape.backdrop(), place(hilltop(landscape), { x: 0, y: 44 }), animal];
  return [...landscape.backdrop(), animal, hilltop(landscape)];
}

export function hilltop({ inks, plant }: Landscape): string {
  return [
    repeat(
      plant(),
      at(
        [96, 652, 1.05, -5],
        [158, 638, 0.7, -3],
        [648, 638, -0.75, 3],
        [708, 652, 1.1, 4],
        [24, 672, 0.8],
        [778, 672, -0.8],
      ),
    ),
    shape('M0 668C130 632 230 614 400 614S670 632 800 668V820H0Z', inks.silhouette),
    repeat(
      grass(inks.silhouette),
      at([206, 626, 0.55], [590, 626, -0.6], [616, 630, 0.4], [58, 656, 0.6], [746, 656, 0.6]),
    ),
    shape('M0 730C180 676 320 724 470 710S700 680 800 706V820H0Z', inks.detail, 0.35),
    repeat(
      grass(inks.detail),
      at([150, 716, 0.8], [186, 712, -0.5], [610, 704, -0.75], [330, 770, 0.7], [690, 768, 0.9]),
    ),
    repeat(disc(0, 0, 2, inks.glint, 0.55), scatter(12, { x: [60, 740], y: [668, 780], scale: [0.5, 1.2] })),
  ].join('');
}

function pond({ backdrop, inks, water }: Landscape): string[] {
  const bubble = disc(0, 0, 10, '#ffffff', 0.3) + line('M-5-1Q-5-5-1-5', '#ffffff', 2, 0.9);
  const surface = `M0 276q50-12 100 0${'t100 0'.repeat(7)}`;
  const weed = 'M-6 0C-30-50 14-84-8-136C-20-166-8-196 6-214C0-186 4-166 12-142C28-90-8-56 8 0Z';
  return [
    place(backdrop().join(''), { x: 0, y: -296 }),
    verticalGradient(`${surface}V800H0Z`, water),
    glow(400, 470, 290, '#fffaea', 0.85),
    group([sunbeams(400, 130, 600, [-0.62, -0.34, -0.06, 0.22, 0.5], '#fffaea')], 0.4),
    line(surface, '#fffaea', 4, 0.7),
    repeat(
      shape(weed, inks.detail, 0.55),
      at([60, 740, 1.3], [176, 730, -0.7, 6], [640, 730, 0.8, -4], [750, 740, -1.4]),
    ),
    repeat(
      shape(weed, inks.silhouette),
      at([100, 740, -1.1, -4], [134, 740, 0.8, 8], [676, 740, -0.9, -6], [708, 740, 1.25, 3]),
    ),
    shape('M230 690a34 24 0 0 1 66-8a20 15 0 0 1 36 10ZM520 688a40 26 0 0 1 78-12Z', inks.detail),
    shape('M0 660C140 646 260 690 420 686S680 648 800 662V820H0Z', inks.silhouette),
    repeat(bubble, at([596, 410, 0.7], [614, 372, 1], [598, 326, 1.3], [190, 330, 0.6], [172, 300, 0.4])),
  ];
}

import type { Theme } from '~/features/memorials/themes';
import { landscapes } from './landscapes';
import { palettes } from './palettes';
import { shape, svgDocument } from './shapes/svg';

const ground = 'M0 400C400 360 1200 360 1600 400V420H0Z';
const groundEdge = 'M0 388C440 356 1100 350 1600 392V420H0Z';

/** The banner at the top of a memorial. Its ground is the page's paper color, so it has no lower edge. */
export function sceneSvg(theme: Theme): string {
  const { paper } = palettes[theme];
  return svgDocument(1600, 420, [
    ...landscapes[theme].banner(),
    shape(groundEdge, paper, 0.35),
    shape(ground, paper),
  ]);
}

import type { Theme } from '~/features/memorials/themes';
import { landscapes } from './landscapes';
import { palettes } from './palettes';
import { shape, svgDocument } from './shapes/svg';

// The ground runs past the frame, so that no other layer shows as a hairline when the picture is scaled.
const ground = 'M0 400C400 360 1200 360 1600 400V440H0Z';

/** The banner at the top of a memorial. Its ground is the page's paper color, so it has no lower edge. */
export function sceneSvg(theme: Theme): string {
  const { paper } = palettes[theme];
  return svgDocument(1600, 420, [...landscapes[theme].banner(), shape(ground, paper)]);
}

import type { AnimalKind } from '~/features/memorials/animal-kinds';
import type { Theme } from '~/features/memorials/themes';
import { palettes } from './palettes';
import { disc, shape, svgDocument } from './shapes/svg';

export function portraitSvg(_kind: AnimalKind, theme: Theme): string {
  const { accent, tint, card } = palettes[theme];
  return svgDocument(800, 800, [
    shape('M0 0H800V800H0Z', tint),
    disc(400, 400, 170, card),
    shape('M0 680Q400 560 800 680V800H0Z', accent),
  ]);
}

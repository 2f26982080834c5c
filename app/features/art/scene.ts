import type { Theme } from '~/features/memorials/themes';
import { palettes } from './palettes';
import { shape, svgDocument } from './shapes/svg';

export function sceneSvg(theme: Theme): string {
  const { accent, paper } = palettes[theme];
  return svgDocument(1600, 420, [
    shape('M0 0H1600V420H0Z', accent, 0.25),
    shape('M0 260Q300 170 800 270T1600 240V420H0Z', accent, 0.3),
    shape('M0 404C400 356 1200 356 1600 404V420H0Z', paper),
  ]);
}

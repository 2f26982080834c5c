import { landscapes } from '~/features/artwork/landscapes';
import { place, svgDocument } from '~/features/artwork/shapes/svg';
import type { Theme } from '~/features/memorials/themes';

/** The middle of the low landscape that ends a memorial. The paper is its sky, which saves ink. Its top third holds only the sun's glow. */
export function paperLandscapeSvg(theme: Theme): string {
  const [, ...land] = landscapes[theme].closing();
  return svgDocument(900, 270, [place(land.join(''), { x: -550, y: 54 })]);
}

import { landscapes } from '~/features/artwork/landscapes';
import { place, svgDocument } from '~/features/artwork/shapes/svg';
import type { Theme } from '~/features/memorials/themes';

/** The middle of the low landscape that ends a memorial, five times as wide as it is tall. The paper is its sky, which saves ink. */
export function paperLandscapeSvg(theme: Theme): string {
  const [, ...land] = landscapes[theme].closing();
  return svgDocument(900, 180, [place(land.join(''), { x: -550, y: -36 })]);
}

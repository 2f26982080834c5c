import type { CSSProperties } from 'react';
import type { Size } from '../framing/frame';
import type { Band, Tile } from './bands';
import { compose, phoneCanvas, wideCanvas, type Canvas } from './compose';

type Variables = CSSProperties & Record<`--${string}`, string>;

/** The values that `.composition` in photos.css needs, for a phone and for a wider screen. */
export interface CompositionLayout {
  style: Variables;
  tiles: { style: Variables; sizes: string }[];
}

/** A picture beyond these is fitted inside a tile of the nearest shape. */
const [narrowest, widest] = [0.45, 5];

/** The search takes some milliseconds, and a page is rendered many times with the same shapes. */
const recent = new Map<string, CompositionLayout>();
const mostRecent = 200;

export function layOutComposition(pictures: Size[]): CompositionLayout {
  const ratios = pictures.map(({ width, height }) => Math.min(widest, Math.max(narrowest, width / height)));
  const key = ratios.join();
  const layout = recent.get(key) ?? layOut(ratios);
  if (recent.size >= mostRecent) recent.clear();
  recent.set(key, layout);
  return layout;
}

function layOut(ratios: number[]): CompositionLayout {
  const [phone, wide] = [compose(ratios, phoneCanvas), compose(ratios, wideCanvas)];
  return {
    style: { '--phone': shapeOf(phone, phoneCanvas), '--wide': shapeOf(wide, wideCanvas) },
    tiles: phone.tiles.map((onPhone, index) => {
      const onWide = wide.tiles[index] ?? onPhone;
      return {
        style: {
          ...insetsOf('phone', onPhone, phone, phoneCanvas),
          ...insetsOf('wide', onWide, wide, wideCanvas),
        },
        sizes: [
          `(min-width: 1024px) ${Math.round(onWide.width)}px`,
          `(min-width: 640px) ${Math.round((92 * onWide.width) / wideCanvas.width)}vw`,
          `${Math.round((89 * onPhone.width) / phoneCanvas.width)}vw`,
        ].join(', '),
      };
    }),
  };
}

function shapeOf({ height }: Band, { width }: Canvas): string {
  return (width / height).toFixed(4);
}

function insetsOf(name: string, tile: Tile, { height }: Band, { width }: Canvas): Variables {
  const both = (start: number, length: number, whole: number): string =>
    [start, whole - start - length]
      .map((inset) => `${Number(((100 * inset) / whole).toFixed(2))}%`)
      .join(' ');
  return {
    [`--${name}-x`]: both(tile.left, tile.width, width),
    [`--${name}-y`]: both(tile.top, tile.height, height),
  };
}

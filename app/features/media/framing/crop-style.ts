import type { CSSProperties } from 'react';
import type { Crop } from './frame';

/** Places a whole photo so that this part of it fills its positioned parent. A photo is not mirrored with the text. */
export function cropStyle({ left, top, width, height }: Crop): CSSProperties {
  const percent = (share: number): string => `${Number((share * 100).toFixed(2))}%`;
  return {
    position: 'absolute',
    left: percent(-left / width),
    top: percent(-top / height),
    width: percent(1 / width),
    height: percent(1 / height),
    maxWidth: 'none',
  };
}

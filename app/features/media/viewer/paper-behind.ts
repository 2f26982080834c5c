import type { CSSProperties } from 'react';
import type { Size } from '../framing/frame';

/**
 * The style for an element of the class `on-paper`. The sheet has the picture's shape, so it stays behind a picture
 * that is fitted inside a larger box. It stops short of the edges, and is dim enough for white lines to show too.
 */
export function paperBehind({ width, height }: Size): CSSProperties {
  const sheet = `<svg xmlns='http://www.w3.org/2000/svg' width='${width}' height='${height}' viewBox='0 0 ${width} ${height}'><rect x='.5%' y='.5%' width='99%' height='99%' fill='#e2dacd'/></svg>`;
  return { '--sheet': `url("data:image/svg+xml,${encodeURIComponent(sheet)}")` } as CSSProperties;
}

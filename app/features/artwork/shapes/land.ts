import { verticalGradient } from './light';

/** A rolling hill through evenly spaced heights, paler toward its foot as if in haze. */
export function hill(width: number, foot: number, heights: number[], colors: string[]): string {
  const step = width / (heights.length - 1);
  const height = (index: number): number => heights[Math.max(0, Math.min(index, heights.length - 1))] ?? foot;
  const curves = heights.slice(1).map((end, index) => {
    const leaving = height(index) + (end - height(index - 1)) / 6;
    const arriving = end - (height(index + 2) - height(index)) / 6;
    const x = index * step;
    return `C${[x + step / 3, leaving, x + (step * 2) / 3, arriving, x + step, end].map(Math.round).join(' ')}`;
  });
  return verticalGradient(`M0 ${height(0)}${curves.join('')}V${foot}H0Z`, colors);
}

export function band(width: number, top: number, foot: number, colors: string[]): string {
  return verticalGradient(`M0 ${top}H${width}V${foot}H0Z`, colors);
}

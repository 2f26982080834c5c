import type { Placement } from './svg';

type Range = [from: number, to: number];

interface Area {
  x: Range;
  y: Range;
  scale?: Range;
  /** The most that a copy leans either way, in degrees. */
  lean?: number;
}

/** Placements spread loosely from left to right. They look random and never change. */
export function scatter(count: number, { x, y, scale = [1, 1], lean = 0 }: Area): Placement[] {
  let state = Math.abs(Math.round(count * 7919 + x[0] * 131 + y[0] * 977)) + 1;
  const next = (): number => (state = (state * 48271) % 2147483647) / 2147483647;
  return Array.from({ length: count }, (_, index) => ({
    x: between(x, (index + next()) / count),
    y: between(y, next()),
    scale: between(scale, next()),
    turn: between([-lean, lean], next()),
  }));
}

/** Placements chosen one by one. A negative scale mirrors the copy. */
export function at(...spots: [x: number, y: number, scale: number, turn?: number][]): Placement[] {
  return spots.map(([x, y, scale, turn]) => ({ x, y, scale: Math.abs(scale), turn, mirrored: scale < 0 }));
}

function between([from, to]: Range, share: number): number {
  return from + (to - from) * share;
}

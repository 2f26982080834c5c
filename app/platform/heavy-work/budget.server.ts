import type { Budget } from './choose-next';
import type { MachineLimits } from './machine-limits.server';

export const megabytes = (count: number): number => count * 2 ** 20;

/** The server keeps a quarter of the memory for itself and the system, and never less than it needs for pages. */
export function budgetFor({ memory, cores }: MachineLimits): Budget {
  return {
    memory: Math.max(0, memory - Math.max(megabytes(256), memory / 4)),
    // Two even on one core, so that a long video does not hold up every photo.
    slots: Math.max(2, cores),
  };
}

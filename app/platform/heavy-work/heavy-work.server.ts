import type { Config } from '../config.server';
import { budgetFor, megabytes } from './budget.server';
import { readMachineLimits } from './machine-limits.server';
import { WorkQueue } from './work-queue';

/**
 * The one queue of this process. Only `runTask` and `Ffmpeg` run work in it, each for the length of one call to a
 * child process. So nothing holds a turn while it waits for another, and the queue cannot deadlock.
 */
export const heavyWork = new WorkQueue(budgetFor(readMachineLimits()));

export function setHeavyWorkBudget({ MEMORY_MB }: Pick<Config, 'MEMORY_MB'>): void {
  const machine = readMachineLimits();
  heavyWork.budget = budgetFor(MEMORY_MB ? { ...machine, memory: megabytes(MEMORY_MB) } : machine);
}

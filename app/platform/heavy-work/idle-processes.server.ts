import { second } from '~/lib/dates/time';
import { megabytes } from './budget.server';
import { TaskProcess } from './task-process.server';

const idleTime = 15 * second;
/** WebAssembly and V8 keep what they have grown to, so a process that holds more is not used again. */
const maxKeptMemory = megabytes(import.meta.url.endsWith('.ts') ? 400 : 150);

/** Oldest first, each with the timer that will end it. */
const idle = new Map<TaskProcess, NodeJS.Timeout>();

/** The process that was used last, so that the others fall idle for long enough to end, or else a new one. */
export function takeProcess(): TaskProcess {
  const latest = [...idle.keys()].findLast(({ isUsable }) => isUsable);
  if (latest) forget(latest);
  return latest ?? new TaskProcess();
}

export function returnProcess(used: TaskProcess): void {
  if (!used.isUsable || used.memory > maxKeptMemory) used.end();
  else idle.set(used, setTimeout(end, idleTime, used).unref());
}

/** Ends idle processes until the rest hold no more than `memory` bytes. */
export function shrinkIdleProcesses(memory: number): void {
  let held = [...idle.keys()].reduce((sum, kept) => sum + kept.memory, 0);
  for (const oldest of idle.keys()) {
    if (held <= memory) return;
    held -= oldest.memory;
    end(oldest);
  }
}

function end(kept: TaskProcess): void {
  forget(kept);
  kept.end();
}

function forget(kept: TaskProcess): void {
  clearTimeout(idle.get(kept));
  idle.delete(kept);
}

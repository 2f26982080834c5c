import { minute } from '~/lib/dates/time';
import { currentLanguage } from '~/lib/language/current-language';
import { megabytes } from './budget.server';
import { heavyWork } from './heavy-work.server';
import { returnProcess, shrinkIdleProcesses, takeProcess } from './idle-processes.server';
import type { Requester } from './requester';

/** Node and the libraries that a task loads. Node's own code is shared with the server, and is not counted again. */
const processMemory = megabytes(80);

interface Task {
  /** The name of the `.task.ts` file whose default export is run. */
  name: string;
  /** An estimate of the most that it will hold, in bytes, on top of the process itself. */
  memory: number;
  timeLimit?: number;
}

/**
 * Waits its turn in the heavy-work queue, and then runs the task in a child process. The arguments and the result are
 * copied, so they must be plain data, and a large file should go by its path.
 */
export function runTask<Run extends (...args: never[]) => Promise<unknown>>(
  requester: Requester,
  { name, memory, timeLimit = 5 * minute }: Task,
  ...args: Parameters<Run>
): ReturnType<Run> {
  const language = currentLanguage();
  return heavyWork.run(requester, processMemory + memory, async () => {
    const child = takeProcess();
    shrinkIdleProcesses(heavyWork.load.freeMemory);
    try {
      return await child.call({ name, args, language }, timeLimit);
    } finally {
      returnProcess(child);
    }
  }) as ReturnType<Run>;
}

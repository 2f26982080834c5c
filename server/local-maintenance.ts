import { queueConversions } from '~/features/media/recording/convert/convert-recording.server';
import { minute } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';
import { clearScratch } from '~/platform/storage/scratch.server';

/**
 * Starts periodic work that depends on this machine's disk or programs. It cannot go in the job queue, where
 * any process may claim a job. Returns a function that stops it.
 */
export async function startLocalMaintenance(platform: Platform): Promise<() => Promise<void>> {
  const tasks = [() => clearScratch(platform.config), () => queueConversions(platform)];
  async function runTasks(): Promise<void> {
    for (const task of tasks) {
      await task().catch((error: unknown) => {
        platform.log.warn({ err: error }, 'A chore failed');
      });
    }
  }

  let latest = runTasks();
  await latest;
  const timer = setInterval(() => {
    latest = latest.then(runTasks);
  }, 5 * minute);
  return () => {
    clearInterval(timer);
    return latest;
  };
}

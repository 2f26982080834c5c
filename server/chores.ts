import { queueConversions } from '~/features/media/recording/convert-recording.server';
import { minute } from '~/lib/time';
import type { Platform } from '~/platform/platform.server';
import { clearScratch } from '~/platform/storage/scratch.server';

/**
 * Starts periodic work that depends on this machine's disk or programs. It cannot go in the job queue, where
 * any process may claim a job. Returns a function that stops it.
 */
export async function startChores(platform: Platform): Promise<() => Promise<void>> {
  const chores = [() => clearScratch(platform.config), () => queueConversions(platform)];
  async function doChores(): Promise<void> {
    for (const chore of chores) {
      await chore().catch((error: unknown) => {
        platform.log.warn({ err: error }, 'A chore failed');
      });
    }
  }

  let latest = doChores();
  await latest;
  const timer = setInterval(() => {
    latest = latest.then(doChores);
  }, 5 * minute);
  return () => {
    clearInterval(timer);
    return latest;
  };
}

import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { second } from '~/lib/dates/time';
import { StartupError, type Config } from '../config.server';
import { tryLockFile } from '../storage/file-lock.server';
import { createFile } from './sqlite.server';

/** Lets a restart begin while the earlier process is still stopping. */
const patience = 5 * second;

/**
 * Keeps a second server off a SQLite folder, where it would miss the first one's live updates. Keep the function
 * that releases the lock: it also ends if that is garbage collected.
 */
export async function takeServeLock({ DATABASE_URL, DATA_DIR }: Config): Promise<() => void> {
  if (DATABASE_URL) return () => undefined;
  const path = join(DATA_DIR, 'serve.lock');
  const deadline = performance.now() + patience;
  for (;;) {
    try {
      createFile(path);
      const unlock = tryLockFile(path);
      if (unlock) return unlock;
    } catch (error) {
      throw new StartupError(
        `The lock in DATA_DIR (${path}) could not be taken: ${(error as Error).message}`,
      );
    }
    if (performance.now() >= deadline) {
      throw new StartupError(
        `Another Pawlight is already serving DATA_DIR (${DATA_DIR}). Stop it first, or give this one a folder of its own. ` +
          'To run several processes for one site, use PostgreSQL.',
      );
    }
    await wait(50);
  }
}

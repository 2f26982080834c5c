import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { second } from '~/lib/dates/time';
import { StartupError, type Config } from '../config.server';
import { isBusy } from './sqlite-driver.server';
import { createFile } from './sqlite.server';

/** Lets a restart begin while the earlier process is still stopping. */
const patience = 5 * second;

/**
 * Keeps a second server off a SQLite folder, where it would miss the first one's live updates. The lock is the
 * operating system's, taken through an empty SQLite file, so it ends with its process. Keep the function that
 * releases it: the lock also ends if that is garbage collected.
 */
export async function takeServeLock({ DATABASE_URL, DATA_DIR }: Config): Promise<() => void> {
  if (DATABASE_URL) return () => undefined;
  const path = join(DATA_DIR, 'serve.lock');
  const deadline = performance.now() + patience;
  for (;;) {
    const lock = tryLock(path);
    if (lock) return () => void lock.close();
    if (performance.now() >= deadline) {
      throw new StartupError(
        `Another Pawlight is already serving DATA_DIR (${DATA_DIR}). Stop it first, or give this one a folder of its own. ` +
          'To run several processes for one site, use PostgreSQL.',
      );
    }
    await wait(50);
  }
}

function tryLock(path: string): Sqlite.Database | null {
  let lock: Sqlite.Database | undefined;
  try {
    createFile(path);
    lock = new Sqlite(path, { timeout: 0 });
    lock.pragma('journal_mode = memory');
    return lock.exec('begin exclusive');
  } catch (error) {
    lock?.close();
    if (isBusy(error)) return null;
    throw new StartupError(`The lock in DATA_DIR (${path}) could not be taken: ${(error as Error).message}`);
  }
}

import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

/**
 * Locks an existing, empty file, and returns the function that unlocks it. Returns null if the file is locked already,
 * or is gone. The kernel drops the lock when its process dies, and unlike a process id it means the same in every
 * container that shares the folder. Node cannot lock a file, but SQLite can.
 */
export function tryLockFile(path: string): (() => void) | null {
  let file: Sqlite.Database | undefined;
  try {
    file = new Sqlite(path, { fileMustExist: true, timeout: 0 });
    file.exec('pragma journal_mode = memory; begin exclusive');
    return file.close.bind(file);
  } catch (error) {
    file?.close();
    if ((error as NodeJS.ErrnoException).code === 'SQLITE_BUSY' || !existsSync(path)) return null;
    throw error;
  }
}

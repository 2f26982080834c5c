import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../config.server';
import { tryLockFile } from './file-lock.server';

/** Beside each scratch path is a file that stays locked for as long as the path is in use. */
const lockSuffix = '.lock';

/**
 * Runs `work` with a temporary path, and removes it afterwards. The path is under DATA_DIR because the
 * system's temporary folder may be held in memory.
 */
export async function withScratchFile<T>(config: Config, work: (path: string) => Promise<T>): Promise<T> {
  const { path, unlock } = await claimPath(await scratchFolder(config));
  try {
    return await work(path);
  } finally {
    await removeAndUnlock(path, unlock);
  }
}

/** The same, with an empty folder at that path. */
export function withScratchFolder<T>(config: Config, work: (folder: string) => Promise<T>): Promise<T> {
  return withScratchFile(config, async (folder) => {
    await mkdir(folder, { mode: 0o700 });
    return work(folder);
  });
}

/** Removes what dead processes left behind. A command or another server may be using the rest. */
export async function clearScratch(config: Config): Promise<void> {
  const folder = await scratchFolder(config);
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (name.endsWith(lockSuffix)) {
      const unlock = tryLockFile(path);
      if (unlock) await removeAndUnlock(path.slice(0, -lockSuffix.length), unlock);
    } else if (!existsSync(path + lockSuffix)) {
      // A lock is made before its path and removed after it, so this is from a release that took no locks.
      await remove(path);
    }
  }
}

async function claimPath(folder: string): Promise<{ path: string; unlock: () => void }> {
  for (;;) {
    const path = join(folder, randomUUID());
    await writeFile(path + lockSuffix, '', { mode: 0o600 });
    const unlock = tryLockFile(path + lockSuffix);
    // `clearScratch` may have found the file in the moment before it was locked.
    if (unlock && existsSync(path + lockSuffix)) return { path, unlock };
    unlock?.();
  }
}

async function removeAndUnlock(path: string, unlock: () => void): Promise<void> {
  // Windows cannot remove a file that is open.
  if (process.platform === 'win32') unlock();
  try {
    await remove(path);
    await remove(path + lockSuffix);
  } finally {
    unlock();
  }
}

function remove(path: string): Promise<void> {
  return rm(path, { force: true, recursive: true, maxRetries: 3 });
}

async function scratchFolder(config: Config): Promise<string> {
  const folder = join(config.DATA_DIR, 'scratch');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return folder;
}

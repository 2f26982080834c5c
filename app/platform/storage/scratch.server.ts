import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { day } from '~/lib/dates/time';
import { ageCutoff } from '../clock/steady-time.server';
import type { Config } from '../config.server';
import type { SiteData } from '../platform.server';

/**
 * Runs `work` with a temporary path, and removes it afterwards. The path is under DATA_DIR because the
 * system's temporary folder may be held in memory.
 */
export async function withScratchFile<T>(config: Config, work: (path: string) => Promise<T>): Promise<T> {
  const path = join(await scratchFolder(config), randomUUID());
  try {
    return await work(path);
  } finally {
    await rm(path, { force: true, recursive: true, maxRetries: 3 });
  }
}

/** Removes scratch files over a day old, which a crashed process left behind. */
export async function clearScratch({ config, db }: SiteData): Promise<void> {
  const cutoff = Date.parse(await ageCutoff(db, day));
  const folder = await scratchFolder(config);
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const found = await stat(path).catch(() => null);
    if (found && found.mtimeMs < cutoff) await rm(path, { force: true, recursive: true });
  }
}

async function scratchFolder(config: Config): Promise<string> {
  const folder = join(config.DATA_DIR, 'scratch');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return folder;
}

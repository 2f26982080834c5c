import { statfs } from 'node:fs/promises';
import type { Config } from '../config.server';

/** Uploads must leave DISK_RESERVE_MB free, so that the database still has room to save text. */
export async function diskHasRoom(config: Config, bytes: number): Promise<boolean> {
  return (await freeDiskBytes(config.DATA_DIR)) - bytes > config.DISK_RESERVE_MB * 1024 * 1024;
}

export async function freeDiskBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'EFBIG', 'SQLITE_FULL'].includes(
    (error as NodeJS.ErrnoException | null)?.code ?? '',
  );
}

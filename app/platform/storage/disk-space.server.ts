import { statfs } from 'node:fs/promises';
import type { Config } from '../config.server';

/** Uploads stop short of a full disk, so that the database can still take words. */
export async function diskHasRoom(config: Config, bytes: number): Promise<boolean> {
  return (await freeDiskBytes(config)) - bytes > config.DISK_RESERVE_MB * 1024 * 1024;
}

export async function freeDiskBytes(config: Config): Promise<number> {
  const { bavail, bsize } = await statfs(config.DATA_DIR);
  return bavail * bsize;
}

export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'EFBIG', 'SQLITE_FULL'].includes(
    (error as NodeJS.ErrnoException | null)?.code ?? '',
  );
}

import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { StartupError } from '~/platform/config.server';
import type { SiteData } from '~/platform/platform.server';
import type { Progress } from './progress';
import { recordBackupRun } from './record-backup-run.server';
import { alreadyExistsError, writeBackup, type WrittenBackup } from './write-backup.server';

/** Writes the whole site, media included, to one file. */
export function backUpToFile(site: SiteData, path: string, progress: Progress): Promise<WrittenBackup> {
  return recordBackupRun(site, 'command', async () => {
    const existing = await stat(path).catch(() => null);
    if (existing?.isDirectory()) {
      throw new StartupError(`${path} is a folder. Name a file, such as ${join(path, 'pawlight.tar')}.`);
    }
    if (existing) throw alreadyExistsError(path);
    const folder = dirname(path);
    if (!(await stat(folder).catch(() => null))?.isDirectory())
      throw new StartupError(`There is no folder ${folder}.`);
    return writeBackup(site, path, 'inside', progress);
  });
}

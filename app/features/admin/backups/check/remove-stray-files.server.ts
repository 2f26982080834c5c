import { isBackupRunning } from '~/features/media/storage/stored-files.server';
import { StartupError } from '~/platform/config.server';
import { existingFileTables, hasFileRow } from '~/platform/database/file-tables.server';
import { hasAccounts } from '~/platform/database/schema.server';
import type { SiteData } from '~/platform/platform.server';
import { isFileKey, fileKeyOf } from '~/platform/storage/file-store.server';

/** Removes only files whose names are Pawlight's storage keys. Returns the names that were not removed. */
export async function removeStrayFiles({ db, files }: SiteData, strays: string[]): Promise<string[]> {
  if (strays.length === 0) return [];
  if (!(await hasAccounts(db))) {
    throw new StartupError(
      "This database holds no accounts, so the files may be another site's. None were removed.",
    );
  }
  if (await isBackupRunning(db))
    throw new StartupError('A backup is running, so no files were removed. Try again later.');
  const tables = await existingFileTables(db);
  const left: string[] = [];
  for (const name of strays) {
    const key = fileKeyOf(name);
    if (isFileKey(key) && !(await hasFileRow(db, key, tables))) await files.remove(key);
    else left.push(name);
  }
  return left;
}

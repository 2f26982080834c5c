import { basename } from 'node:path';
import type { Database } from '~/platform/database/database.server';
import { readEntries } from './archive/read-archive.server';
import { backupName } from './backup-folder.server';
import { readRows, tableOf } from './backup-format.server';
import { withBackup } from './open-backup.server';

/**
 * Whether this database made a scheduled backup, or shares an account with it, as it does after a restore.
 * Any other backup may be all that is left of a site that lost its data.
 */
export async function belongsToSite(db: Database, path: string): Promise<boolean> {
  const first = await db.selectFrom('backups').select('started_at').orderBy('started_at').executeTakeFirst();
  if (first && basename(path) >= backupName(first.started_at)) return true;

  return withBackup(path, async ({ file }) => {
    for await (const entry of readEntries(file)) {
      if (tableOf(entry) !== 'users') continue;
      const ids = (await readRows(file, entry)).map(({ id }) => String(id));
      if (
        ids.length > 0 &&
        (await db.selectFrom('users').select('id').where('id', 'in', ids).executeTakeFirst())
      )
        return true;
    }
    return false;
  });
}

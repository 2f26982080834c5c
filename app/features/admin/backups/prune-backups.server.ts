import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { earliestTime, latestTime, leeway, readClockJump } from '~/platform/clock/steady-time.server';
import { isFileTable } from '~/platform/database/file-tables.server';
import type { SiteData } from '~/platform/platform.server';
import { isFileKey, fileKeyOf } from '~/platform/storage/file-store.server';
import { syncToDisk } from '~/platform/storage/write-durably.server';
import { readEntries } from './archive/read-archive.server';
import { anyBackupPattern, backupName, goodBackupPattern, openSharedFiles } from './backup-folder.server';
import { readFileRecords, tableOf } from './backup-format.server';
import { belongsToSite } from './belongs-to-site.server';
import { withBackup } from './open-backup.server';

/**
 * Keeps the newest BACKUP_KEEP good backups and any backup newer than the oldest of them, and deletes the
 * rest. Call it only after a backup has succeeded and been verified.
 */
export async function pruneBackups(
  { db, config, log }: SiteData,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  const names = await readdir(folder);
  const expired: string[] = [];
  for (const name of await findSurplus({ db, config }, names)) {
    if (await belongsToSite(db, join(folder, name))) expired.push(name);
    else log.warn({ backup: name }, 'A backup shares no account with this site, so it is kept');
  }
  for (const name of expired) await rm(join(folder, name));
  await syncToDisk(folder);

  // Every remaining .tar is read, so a backup that the operator has renamed keeps its media. An unreadable
  // one throws, so that no media is removed.
  const needed = new Set<string>();
  for (const name of names.filter(
    (candidate) => candidate.endsWith('.tar') && !expired.includes(candidate),
  )) {
    await withBackup(join(folder, name), async ({ file, manifest }) => {
      if (manifest.media === 'inside') return;
      for await (const entry of readEntries(file)) {
        signal.throwIfAborted();
        if (!isFileTable(tableOf(entry))) continue;
        for await (const { key } of readFileRecords(file, [entry])) needed.add(key);
      }
    });
  }

  const shared = await openSharedFiles(folder);
  for await (const { name } of shared.list()) {
    signal.throwIfAborted();
    const key = fileKeyOf(name);
    if (isFileKey(key) && !needed.has(key)) await shared.remove(key);
  }
}

/**
 * A backup that is named for the future pushes no other out. It goes once there are enough, but only by a clock
 * that is believed: to one that is behind, the real backups look like that.
 */
async function findSurplus(
  { db, config }: Pick<SiteData, 'db' | 'config'>,
  names: string[],
): Promise<string[]> {
  const surelyPast = backupName(await earliestTime(db));
  const surelyFuture = backupName(await latestTime(db, leeway));
  const oldestKept = names
    .filter((name) => goodBackupPattern.test(name) && name <= surelyPast)
    .sort()
    .at(-config.BACKUP_KEEP);
  if (!oldestKept) return [];
  const isBelieved = (await readClockJump(db)) === 0;
  return names.filter(
    (name) => anyBackupPattern.test(name) && (name < oldestKept || (isBelieved && name > surelyFuture)),
  );
}

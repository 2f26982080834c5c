import { mkdir, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { hour, minute, timestamp } from '~/lib/dates/time';
import { leeway } from '~/platform/clock/steady-time.server';
import { hasAccounts } from '~/platform/database/schema.server';
import { defineJob } from '~/platform/jobs/job.server';
import type { SiteData } from '~/platform/platform.server';
import { backupName, partialBackupPattern } from './backup-folder.server';
import { describeFailure } from './describe-failure.server';
import { silentProgress } from './progress';
import { pruneBackups } from './prune-backups.server';
import { pullBackFutureBackups, recordBackupRun } from './record-backup-run.server';
import { writeBackup } from './write-backup.server';

const retryTime = 30 * minute;

export const scheduledBackupJob = defineJob({
  kind: 'back-up',
  payload: z.null(),
  repeatEvery: minute,
  async run(site, _payload, _id, stopping) {
    const { config, log } = site;
    await pullBackFutureBackups(site);
    if (!config.BACKUP_DIR || !(await isDue(site))) return;
    const folder = resolve(config.BACKUP_DIR);
    try {
      const { path, bytes, faults } = await recordBackupRun(site, 'scheduled', async () => {
        await prepareFolder(folder);
        return writeBackup(site, join(folder, backupName(timestamp())), 'beside', silentProgress(stopping));
      });
      if (faults.length > 0) {
        log.error({ path, faults: faults.length }, 'A backup is incomplete. Run "pawlight check"');
        return;
      }
      log.info({ path, bytes }, 'A backup was made and verified');
    } catch (error) {
      if (!stopping.aborted) log.error({ reason: describeFailure(error) }, 'A backup failed');
      return;
    }
    await pruneBackups(site, folder, stopping);
  },
});

async function isDue({ db, config }: SiteData): Promise<boolean> {
  if (!(await hasAccounts(db))) return false;
  const last = await db
    .selectFrom('backups')
    .selectAll()
    .where('kind', '=', 'scheduled')
    // Backups go on while the clock is behind.
    .where('started_at', '<=', timestamp(leeway))
    .orderBy('started_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!last) return true;
  if (!last.finished_at && last.alive_until > timestamp()) return false;
  const wroteOne = last.bytes > 0;
  return last.started_at <= timestamp(-(wroteOne ? config.BACKUP_EVERY_HOURS * hour : retryTime));
}

async function prepareFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const name of await readdir(folder)) {
    if (partialBackupPattern.test(name)) await rm(join(folder, name), { force: true });
  }
}

import { randomUUID } from 'node:crypto';
import type { Updateable } from 'kysely';
import { minute, timestamp } from '~/lib/dates/time';
import { earliestTime, pullBackFutureTimes } from '~/platform/clock/steady-time.server';
import type { Tables } from '~/platform/database/tables';
import type { SiteData } from '~/platform/platform.server';
import { describeFailure } from './describe-failure.server';
import type { WrittenBackup } from './write-backup.server';

const leaseLength = 2 * minute;

/** Corrects the record of backups that ran while the clock was ahead. */
export async function pullBackFutureBackups({ db }: SiteData): Promise<void> {
  await pullBackFutureTimes(db, 'backups', 'started_at');
  await pullBackFutureTimes(db, 'backups', 'finished_at');
  await pullBackFutureTimes(db, 'backups', 'alive_until', leaseLength);
}

/**
 * Runs `work` and records it in the `backups` table. Stored files are not removed while that row shows a
 * running backup, so it is committed before `work` takes its snapshot.
 */
export async function recordBackupRun(
  { db, log }: SiteData,
  kind: Tables['backups']['kind'],
  work: () => Promise<WrittenBackup>,
): Promise<WrittenBackup> {
  // A command may be backing up an earlier release's database, which has no steady time.
  const now = kind === 'scheduled' ? await earliestTime(db) : timestamp();
  await db
    .updateTable('backups')
    .set((eb) => ({ finished_at: eb.ref('alive_until'), error: 'Its process ended before it was done.' }))
    .where('finished_at', 'is', null)
    .where('alive_until', '<', now)
    .execute();
  const id = randomUUID();
  await db
    .insertInto('backups')
    .values({ id, kind, started_at: timestamp(), alive_until: timestamp(leaseLength) })
    .execute();

  const update = (values: Updateable<Tables['backups']>): Promise<unknown> =>
    db.updateTable('backups').set(values).where('id', '=', id).execute();
  const warn = (error: unknown): void =>
    log.warn({ err: error }, 'The record of a backup could not be updated');
  const renewal = setInterval(
    () => void update({ alive_until: timestamp(leaseLength) }).catch(warn),
    leaseLength / 6,
  );
  try {
    const written = await work();
    const { bytes, files, faults } = written;
    const error =
      faults.length > 0
        ? `Stored files are missing or damaged (${faults.length} of ${files}). Run "pawlight check".`
        : null;
    await update({ finished_at: timestamp(), bytes, files, error });
    return written;
  } catch (error) {
    await update({ finished_at: timestamp(), error: describeFailure(error).slice(0, 500) }).catch(warn);
    throw error;
  } finally {
    clearInterval(renewal);
  }
}

import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import { day, timestamp } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';

const oldAfterDays = 2;

export interface BackupHealth {
  lastGood: { time: string; bytes: number; files: number } | null;
  warnings: string[];
}

export async function readBackupHealth({ db }: Platform, _grant: OperatorGrant): Promise<BackupHealth> {
  const newest = db.selectFrom('backups').selectAll().orderBy('started_at', 'desc').limit(1);
  const good = await newest
    .where('finished_at', 'is not', null)
    .where('error', 'is', null)
    .executeTakeFirst();
  // A backup that is still running has neither succeeded nor failed, so it is skipped.
  const latest = await newest
    .where((eb) =>
      eb.or([
        eb('finished_at', 'is not', null),
        eb('error', 'is not', null),
        eb('alive_until', '<', timestamp()),
      ]),
    )
    .executeTakeFirst();

  const warnings: string[] = [];
  if (latest && latest.id !== good?.id)
    warnings.push(`The latest backup failed: ${latest.error ?? 'it stopped before it finished.'}`);
  if (!good) warnings.push('This site has no good backup. Run “pawlight backup FILE”, or schedule backups.');
  else if (good.started_at < timestamp(-oldAfterDays * day))
    warnings.push(
      `The last good backup is ${Math.floor((Date.now() - Date.parse(good.started_at)) / day)} days old.`,
    );
  return {
    lastGood: good ? { time: good.started_at, bytes: good.bytes, files: good.files } : null,
    warnings,
  };
}

import { randomUUID } from 'node:crypto';
import { sql, type Expression } from 'kysely';
import { second, timestamp } from '~/lib/dates/time';
import { skipLocked, type Database } from '../database/database.server';
import { dueIn, isDue, isLeasedOrSuspect, isReady, type JobRow } from './job-rows.server';

export const leaseLength = 30 * second;

/** Claims the oldest due job of the group that comes after `lastGroup`, so that the groups take turns. */
export function claimNextJob(
  db: Database,
  kind: string,
  { lastGroup, earliest }: { lastGroup: string; earliest: number },
): Promise<JobRow | undefined> {
  const first = db
    .selectFrom('jobs')
    .select('id')
    .where('kind', '=', kind)
    .where(isReady)
    .where(isDue(earliest))
    .orderBy('group_id')
    .orderBy('run_at')
    .limit(1)
    .modifyEnd(skipLocked(db));
  return claim(db, sql`(select coalesce(${first.where('group_id', '>', lastGroup)}, ${first}))`);
}

export function claimSuspect(db: Database, id: string): Promise<JobRow | undefined> {
  const suspect = db
    .selectFrom('jobs')
    .select('id')
    .where('id', '=', id)
    .where(isLeasedOrSuspect)
    .where('lease', 'is', null)
    .where('run_at', '<=', timestamp())
    .modifyEnd(skipLocked(db));
  return claim(db, sql`${suspect}`);
}

/** Moves `run_at` to the end of the lease, which is how the death of its process is noticed. */
function claim(db: Database, id: Expression<string>): Promise<JobRow | undefined> {
  return db
    .updateTable('jobs')
    .set((eb) => ({
      ...dueIn(leaseLength),
      lease: randomUUID(),
      running_since: timestamp(),
      attempts: eb('attempts', '+', 1),
    }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

import { randomUUID } from 'node:crypto';
import { sql, type Expression } from 'kysely';
import { second, timestamp } from '~/lib/dates/time';
import { skipLocked, type Database } from '../database/database.server';
import { dueIn, isDue, isLeasedOrSuspect, isReady, type JobRow } from './job-rows.server';
import type { Job } from './job.server';

export const leaseLength = 30 * second;

/** Claims the oldest due job of the group that comes after `lastGroup`, so that the groups take turns. */
export function claimNextJob(
  db: Database,
  job: Job,
  { lastGroup, earliest }: { lastGroup: string; earliest: number },
): Promise<JobRow | undefined> {
  const first = db
    .selectFrom('jobs')
    .select('id')
    .where('kind', '=', job.kind)
    .where(isReady)
    .where(isDue([job], earliest))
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

import { sql, type RawBuilder, type Selectable, type SqlBool } from 'kysely';
import { timestamp } from '~/lib/dates/time';
import type { Tables } from '../database/tables';
import type { Job } from './job.server';

export type JobRow = Selectable<Tables['jobs']>;

/** After this many deaths a job is a suspect. The indexes on `jobs` have the same number. */
export const suspectAfter = 2;

// These two are written as the partial indexes `jobs_ready` and `jobs_interrupted` are, so that they match.
export const isReady = sql<SqlBool>`failed_at is null and lease is null and deaths < ${sql.lit(suspectAfter)}`;
export const isLeasedOrSuspect = sql<SqlBool>`failed_at is null
  and (lease is not null or deaths >= ${sql.lit(suspectAfter)})`;

/** Queued with a `delay`, not yet tried, and of a kind that may erase something. */
export function goesBySteadyTime(jobs: Job[]): RawBuilder<SqlBool> {
  const exceptions = jobs.filter((job) => job.erasesNothing).map(({ kind }) => sql` and kind <> ${kind}`);
  return sql`(attempts = 0 and wait_ms > 0 and id <> kind${sql.join(exceptions, sql``)})`;
}

export function isDue(jobs: Job[], earliest: number): RawBuilder<SqlBool> {
  return sql`run_at <= ${timestamp()}
    and (run_at <= ${new Date(earliest).toISOString()} or not ${goesBySteadyTime(jobs)})`;
}

/** The wait is stored too, so that a time which was set by a wrong clock can be recognized. */
export function dueIn(wait: number): Pick<JobRow, 'run_at' | 'wait_ms'> {
  return { run_at: timestamp(wait), wait_ms: wait };
}

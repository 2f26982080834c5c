import { timestamp } from '~/lib/dates/time';
import { leeway } from '../clock/steady-time.server';
import type { Database } from '../database/database.server';
import { goesBySteadyTime } from './job-rows.server';
import type { Job } from './job.server';

/**
 * A job that is further off than its own wait was scheduled by a clock that has since gone back. Its wait starts
 * again, whether that is a lease, a retry, a delay or the time between two runs.
 */
export async function pullBackFutureJobs(db: Database, jobs: Job[], latest: number): Promise<void> {
  const isSteady = goesBySteadyTime(jobs);
  const waits = await db
    .selectFrom('jobs')
    .select((eb) => ['wait_ms', eb.fn.max('run_at').as('furthest')])
    .where('failed_at', 'is', null)
    .where('run_at', '>', timestamp(leeway))
    .groupBy('wait_ms')
    .execute();
  for (const { wait_ms, furthest } of waits) {
    if (furthest <= timestamp(wait_ms + leeway)) continue;
    // The clock may be wrong now. Any other job can run early without harm.
    for (const steady of [true, false]) {
      const due = (steady ? latest : Date.now()) + wait_ms;
      await db
        .updateTable('jobs')
        .set({ run_at: new Date(due).toISOString() })
        .where('failed_at', 'is', null)
        .where('wait_ms', '=', wait_ms)
        .where('run_at', '>', new Date(due + leeway).toISOString())
        .where((eb) => (steady ? isSteady : eb.not(isSteady)))
        .execute();
    }
  }
}

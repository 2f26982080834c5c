import { hour, minute, timestamp } from '~/lib/dates/time';
import type { Database } from '../database/database.server';
import type { JobRow } from './job-rows.server';

const lateAfter = 15 * minute;
const stuckAfter = 6 * hour;

export interface Stall {
  reason: 'overdue' | 'far-off' | 'running' | 'failing';
  time: string;
}

/** Each recurring job, and why it is stuck if it is. */
export async function readRecurringJobs(db: Database): Promise<{ kind: string; stall: Stall | null }[]> {
  const rows = await db.selectFrom('jobs').selectAll().whereRef('id', '=', 'kind').orderBy('kind').execute();
  return rows.map((row) => ({ kind: row.kind, stall: findStall(row) }));
}

function findStall({ run_at, wait_ms, running_since, last_error }: JobRow): Stall | null {
  if (run_at < timestamp(-lateAfter)) return { reason: 'overdue', time: run_at };
  if (run_at > timestamp(wait_ms + lateAfter)) return { reason: 'far-off', time: run_at };
  if (running_since && running_since < timestamp(-stuckAfter))
    return { reason: 'running', time: running_since };
  return last_error ? { reason: 'failing', time: run_at } : null;
}

import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { timestamp } from '~/lib/dates/time';
import { latestTime } from '../clock/steady-time.server';
import type { Database } from '../database/database.server';
import type { Platform } from '../platform.server';

/** A job may run more than once, after a crash for instance, so it must be safe to repeat. */
export interface Job<Payload = unknown> {
  kind: string;
  payload: z.ZodType<Payload>;
  /** Makes it a recurring job, with one row that is rescheduled after each run. */
  repeatEvery?: number;
  /** Its `delay` goes by the machine's clock, so it is not held up while that is doubted. */
  erasesNothing?: true;
  /** A long job should give up when `stopping` is aborted: shutdown waits for it, or another process has it now. */
  run(platform: Platform, payload: Payload, jobId: string, stopping: AbortSignal): Promise<void>;
}

/** Thrown by a job when trying again cannot help. */
export class PermanentJobError extends Error {}

/** Thrown by a job that cannot run yet. It comes back later with no attempt used, and its lane moves on. */
export class PutOffJobError extends Error {}

export function defineJob<Payload>(job: Job<Payload>): Job<Payload> {
  return job;
}

interface EnqueueOptions {
  id?: string;
  /** Measured by the steady time, so a clock that jumps does not cut it short. See `erasesNothing`. */
  delay?: number;
  /** Such as a memorial's id. Jobs of one kind take turns between groups, and those without one are a group. */
  group?: string;
}

/**
 * Pass the transaction that makes the change, so that the change and its job commit or roll back together.
 */
export async function enqueue<Payload>(
  db: Database,
  job: Job<Payload>,
  payload: Payload,
  { id = randomUUID(), delay = 0, group = '' }: EnqueueOptions = {},
): Promise<string> {
  await db
    .insertInto('jobs')
    .values({
      id,
      kind: job.kind,
      payload: JSON.stringify(payload),
      group_id: group,
      run_at: delay > 0 && !job.erasesNothing ? await latestTime(db, delay) : timestamp(delay),
      wait_ms: delay,
      created_at: timestamp(),
    })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
  return id;
}

export async function cancelJob(db: Database, id: string): Promise<void> {
  await db.deleteFrom('jobs').where('id', '=', id).execute();
}

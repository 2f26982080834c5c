import { randomUUID } from 'node:crypto';
import type { Selectable, Updateable } from 'kysely';
import { hour, second, timestamp } from '~/lib/dates/time';
import { skipLocked, type Database } from '../database/database.server';
import type { Tables } from '../database/tables';
import type { Platform } from '../platform.server';
import { PermanentJobError, type Job } from './job.server';

type Row = Selectable<Tables['jobs']>;

const leaseLength = 30 * second;
/** With the backoff in `afterFailure`, this is about two days of retries. */
const maxAttempts = 60;

/** Returns false when no job of this kind is due. */
export async function runNextJob(
  platform: Platform,
  job: Job,
  stopping = new AbortController().signal,
): Promise<boolean> {
  const { db, log } = platform;
  const row = await claim(db, job.kind);
  if (!row) return false;

  const renewal = setInterval(() => {
    update(db, row, { run_at: timestamp(leaseLength) }).catch((error: unknown) => {
      log.warn({ err: error, job: job.kind }, 'A lease could not be renewed');
    });
  }, leaseLength / 3);

  try {
    await job.run(platform, job.payload.parse(JSON.parse(row.payload)), row.id, stopping);
    await finish(db, job, row);
  } catch (error) {
    log.warn({ err: error, job: job.kind, jobId: row.id, attempts: row.attempts }, 'A job failed');
    await update(db, row, afterFailure(job, row, error));
  } finally {
    clearInterval(renewal);
  }
  return true;
}

/**
 * Claiming a job moves its `run_at` to the end of the lease, so the job becomes due again if the process
 * dies.
 */
function claim(db: Database, kind: string): Promise<Row | undefined> {
  const next = db
    .selectFrom('jobs')
    .select('id')
    .where('kind', '=', kind)
    .where('failed_at', 'is', null)
    .where('run_at', '<=', timestamp())
    .orderBy('run_at')
    .limit(1)
    .modifyEnd(skipLocked(db));
  return db
    .updateTable('jobs')
    .set((eb) => ({ lease: randomUUID(), run_at: timestamp(leaseLength), attempts: eb('attempts', '+', 1) }))
    .where('id', '=', next)
    .returningAll()
    .executeTakeFirst();
}

async function finish(db: Database, job: Job, row: Row): Promise<void> {
  if (job.repeatEvery) {
    await update(db, row, { lease: null, attempts: 0, last_error: null, run_at: timestamp(job.repeatEvery) });
  } else {
    await db.deleteFrom('jobs').where('id', '=', row.id).execute();
  }
}

function afterFailure(job: Job, row: Row, error: unknown): Updateable<Tables['jobs']> {
  const givenUp = !job.repeatEvery && (error instanceof PermanentJobError || row.attempts >= maxAttempts);
  return {
    lease: null,
    last_error: String(error).replaceAll('\0', '').slice(0, 500),
    run_at: timestamp(Math.min(2 ** row.attempts * second, hour)),
    failed_at: givenUp ? timestamp() : null,
  };
}

async function update(db: Database, row: Row, values: Updateable<Tables['jobs']>): Promise<void> {
  await db.updateTable('jobs').set(values).where('id', '=', row.id).where('lease', '=', row.lease).execute();
}

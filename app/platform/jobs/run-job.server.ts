import type { Updateable } from 'kysely';
import { hour, minute, second, timestamp } from '~/lib/dates/time';
import { inLanguage } from '~/lib/language/in-language.server';
import type { Database } from '../database/database.server';
import type { Tables } from '../database/tables';
import type { Platform } from '../platform.server';
import { leaseLength } from './claim-job.server';
import { dueIn, suspectAfter, type JobRow } from './job-rows.server';
import { PermanentJobError, PutOffJobError, type Job } from './job.server';

type Changes = Updateable<Tables['jobs']>;

/** With the backoff in `afterFailure`, this is about two days of retries. */
const maxAttempts = 60;
/** The last three of these are as a suspect. */
const maxDeaths = suspectAfter + 3;

const released = { lease: null, running_since: null };

/** Runs a job that has been claimed, and records how it went. */
export async function runJob(
  platform: Platform,
  job: Job,
  row: JobRow,
  stopping: AbortSignal,
): Promise<void> {
  const { db, log } = platform;
  const unwanted = new AbortController();
  const updateLease = (changes: Changes): void => {
    update(db, row, changes).then(
      // Another process has taken the job over, as it does when this one was paused for longer than a lease.
      (isHeld) => isHeld || unwanted.abort(),
      (error: unknown) => log.warn({ err: error, job: job.kind }, 'A lease could not be renewed'),
    );
  };
  const renewal = setInterval(() => updateLease(dueIn(leaseLength)), leaseLength / 3);
  // Written as the stop begins, since the process may be ended before the job is.
  const excuse = (): void => {
    updateLease({ running_since: null });
    unwanted.abort();
  };
  if (stopping.aborted) excuse();
  stopping.addEventListener('abort', excuse);

  try {
    // A worker that a request woke would otherwise go on in that request's language.
    await inLanguage(platform.config.DEFAULT_LANGUAGE, () =>
      job.run(platform, job.payload.parse(JSON.parse(row.payload)), row.id, unwanted.signal),
    );
    await finish(db, job, row);
  } catch (error) {
    if (error instanceof PutOffJobError) {
      await update(db, row, afterPuttingOff(row));
      return;
    }
    log.warn({ err: error, job: job.kind, jobId: row.id, attempts: row.attempts }, 'A job failed');
    await update(db, row, afterFailure(job, row, error));
  } finally {
    clearInterval(renewal);
    stopping.removeEventListener('abort', excuse);
  }
}

/** Frees a job whose lease has run out. Unless its process had been asked to stop, that counts as a death. */
export async function releaseLostJob({ db, log }: Platform, job: Job, row: JobRow): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('jobs')
    .set({ ...released, ...dueIn(0), ...(row.running_since && afterDeath(job, row.deaths + 1)) })
    .where((eb) => eb.and({ id: row.id, lease: row.lease, run_at: row.run_at }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0 && row.running_since)
    log.warn({ job: job.kind, jobId: row.id, deaths: row.deaths + 1 }, 'A process died during a job');
}

async function finish(db: Database, job: Job, row: JobRow): Promise<void> {
  if (job.repeatEvery) {
    await update(db, row, {
      ...released,
      ...dueIn(job.repeatEvery),
      attempts: 0,
      deaths: 0,
      last_error: null,
    });
  } else {
    await db.deleteFrom('jobs').where('id', '=', row.id).execute();
  }
}

/** It waits for as long as it has existed, so each wait is about twice the last. */
function afterPuttingOff(row: JobRow): Changes {
  const age = Date.now() - Date.parse(row.created_at);
  const wait = Math.min(Math.max(age, 10 * second), 10 * minute);
  return { ...released, ...dueIn(wait), attempts: row.attempts - 1 };
}

function afterFailure(job: Job, row: JobRow, error: unknown): Changes {
  const givenUp = !job.repeatEvery && (error instanceof PermanentJobError || row.attempts >= maxAttempts);
  return {
    ...released,
    ...dueIn(Math.min(2 ** row.attempts * second, hour)),
    deaths: 0,
    last_error: String(error).replaceAll('\0', '').slice(0, 500),
    failed_at: givenUp ? timestamp() : null,
  };
}

function afterDeath(job: Job, deaths: number): Changes {
  if (deaths < suspectAfter) return { deaths };
  const asSuspect = deaths - suspectAfter;
  return {
    ...dueIn(asSuspect === 0 ? 0 : Math.min(4 ** (asSuspect - 1) * minute, 6 * hour)),
    deaths,
    last_error: `The server died ${deaths} times while this job was running.`,
    failed_at: !job.repeatEvery && deaths >= maxDeaths ? timestamp() : null,
  };
}

/** Returns whether the lease is still this run's. */
async function update(db: Database, row: JobRow, changes: Changes): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('jobs')
    .set(changes)
    .where('id', '=', row.id)
    .where('lease', '=', row.lease)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

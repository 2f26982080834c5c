import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn, setTimeout as wait } from 'node:timers/promises';
import { second, timestamp } from '~/lib/dates/time';
import { ClockKeeper } from '../clock/clock-keeper.server';
import type { Platform } from '../platform.server';
import { claimNextJob, claimSuspect } from './claim-job.server';
import { isDue, isLeasedOrSuspect, isReady, type JobRow } from './job-rows.server';
import { enqueue, type Job } from './job.server';
import { pullBackFutureJobs } from './pull-back-jobs.server';
import { releaseLostJob, runJob } from './run-job.server';

const pollInterval = 300;
/** A process that something else keeps killing never lasts this long, so it blames no job. */
const settlingTime = 30 * second;
/** How long a suspect waits for running jobs to end, and how long new ones wait for it. */
const waitForOthers = 10 * second;
const holdOthers = 40 * second;

/**
 * Runs each kind of job in its own sequential loop (a lane), so mail never waits behind a backlog of photos.
 * A job that the server has died in repeatedly is a suspect, and is run apart from the rest.
 */
export class JobWorker {
  private readonly lanes = new Map<string, Promise<void>>();
  private readonly lastGroups = new Map<string, string>();
  private readonly running = new Set<JobRow['lease']>();
  private suspect: { kind: string; since: number } | undefined;
  private readonly clock: ClockKeeper;
  private ticking: Promise<void> | undefined;
  private readonly createdAt = performance.now();
  private timer: NodeJS.Timeout | undefined;
  private polling: Promise<void> = Promise.resolve();
  private readonly stopping = new AbortController();
  private stopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly jobs: Job[],
  ) {
    this.clock = new ClockKeeper(platform.db, platform.log);
    setMaxListeners(0, this.stopping.signal);
  }

  async start(): Promise<void> {
    await this.keepTime();
    for (const job of this.jobs) {
      if (job.repeatEvery) await enqueue(this.platform.db, job, null, { id: job.kind });
    }
    this.poll();
  }

  /** Resolves when nothing is running and nothing is due. */
  async drain(): Promise<void> {
    do await Promise.all(this.lanes.values());
    while ((await this.openLanes()) || this.lanes.size > 0);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.stopping.abort();
    clearTimeout(this.timer);
    await this.polling;
    await Promise.all(this.lanes.values());
  }

  private poll(): void {
    this.polling = this.openLanes()
      .catch((error: unknown) => {
        this.platform.log.warn({ err: error }, 'The job queue could not be read');
      })
      .then(() => {
        if (!this.stopped) this.timer = setTimeout(this.poll.bind(this), pollInterval);
      });
  }

  private async keepTime(): Promise<void> {
    await this.ticking;
    if (this.stopped || !this.clock.isTickDue) return;
    await (this.ticking ??= this.clock
      .tick()
      .then(() => pullBackFutureJobs(this.platform.db, this.jobs, this.clock.range.latest))
      .catch((error: unknown) => {
        this.platform.log.warn({ err: error }, 'The time could not be recorded');
      })
      .finally(() => (this.ticking = undefined)));
  }

  /** Returns whether there was anything to do. */
  private async openLanes(): Promise<boolean> {
    await this.keepTime();
    const foundInterrupted = await this.resumeInterrupted();
    const due = await this.platform.db
      .selectFrom('jobs')
      .select('kind')
      .distinct()
      .where(isReady)
      .where(isDue(this.jobs, this.clock.range.earliest))
      .execute();
    const ready = this.jobs.filter((job) => this.mayClaim(job) && due.some(({ kind }) => kind === job.kind));
    for (const job of ready) {
      if (!this.lanes.has(job.kind)) this.openLane(job, this.runLane(job));
    }
    return foundInterrupted || ready.length > 0;
  }

  private async resumeInterrupted(): Promise<boolean> {
    const rows = await this.platform.db
      .selectFrom('jobs')
      .selectAll()
      .where(isLeasedOrSuspect)
      .where('run_at', '<=', timestamp())
      .orderBy('run_at')
      .execute();
    let found = false;
    for (const row of rows) {
      const job = this.jobs.find(({ kind }) => kind === row.kind);
      if (!job || this.stopped) continue;
      if (row.lease) {
        // A clock that jumps ahead ends the lease of a job that this very process is still running.
        if (this.running.has(row.lease)) continue;
        await releaseLostJob(this.platform, job, row);
        found = true;
      } else if (!this.suspect && performance.now() - this.createdAt >= settlingTime) {
        this.openLane(job, this.runSuspect(job, row.id));
        found = true;
      }
    }
    return found;
  }

  private mayClaim({ kind }: Job): boolean {
    if (this.stopped) return false;
    return (
      !this.suspect || (this.suspect.kind !== kind && performance.now() - this.suspect.since > holdOthers)
    );
  }

  private openLane({ kind }: Job, work: Promise<void>): void {
    const lane = work
      .catch((error: unknown) => {
        this.platform.log.warn({ err: error, job: kind }, 'The job queue could not be updated');
      })
      .finally(() => {
        if (this.lanes.get(kind) === lane) this.lanes.delete(kind);
      });
    this.lanes.set(kind, lane);
  }

  private async runLane(job: Job): Promise<void> {
    while (this.mayClaim(job)) {
      const lastGroup = this.lastGroups.get(job.kind) ?? '';
      const row = await claimNextJob(this.platform.db, job, { lastGroup, ...this.clock.range });
      if (!row) return;
      this.lastGroups.set(job.kind, row.group_id);
      await this.run(job, row);
      // SQLite answers without leaving the event loop's turn, so requests would wait for the whole backlog.
      await nextTurn();
    }
  }

  private async runSuspect(job: Job, id: string): Promise<void> {
    this.suspect = { kind: job.kind, since: performance.now() };
    try {
      const others = Promise.all(this.lanes.values());
      await this.lanes.get(job.kind);
      await Promise.race([others, wait(waitForOthers, undefined, { ref: false })]);
      const row = !this.stopped && (await claimSuspect(this.platform.db, id));
      if (row) await this.run(job, row);
    } finally {
      this.suspect = undefined;
    }
  }

  private async run(job: Job, row: JobRow): Promise<void> {
    this.running.add(row.lease);
    await runJob(this.platform, job, row, this.stopping.signal).finally(() => this.running.delete(row.lease));
  }
}

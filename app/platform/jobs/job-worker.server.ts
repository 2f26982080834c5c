import { timestamp } from '~/lib/dates/time';
import type { Platform } from '../platform.server';
import { enqueue, type Job } from './job.server';
import { runNextJob } from './run-next-job.server';

const pollInterval = 300;

/**
 * Runs each kind of job in its own sequential loop (a lane), so mail never waits behind a backlog of photos.
 */
export class JobWorker {
  private readonly lanes = new Map<string, Promise<void>>();
  private timer: NodeJS.Timeout | undefined;
  private polling: Promise<void> = Promise.resolve();
  private readonly stopping = new AbortController();
  private stopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly jobs: Job[],
  ) {}

  async start(): Promise<void> {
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

  private async openLanes(): Promise<boolean> {
    const due = await this.platform.db
      .selectFrom('jobs')
      .select('kind')
      .distinct()
      .where('failed_at', 'is', null)
      .where('run_at', '<=', timestamp())
      .execute();
    const ready = this.jobs.filter((job) => !this.stopped && due.some(({ kind }) => kind === job.kind));
    for (const job of ready) {
      if (this.lanes.has(job.kind)) continue;
      const lane = this.runLane(job).finally(() => this.lanes.delete(job.kind));
      this.lanes.set(job.kind, lane);
    }
    return ready.length > 0;
  }

  private async runLane(job: Job): Promise<void> {
    try {
      while (!this.stopped && (await runNextJob(this.platform, job, this.stopping.signal)));
    } catch (error) {
      this.platform.log.warn({ err: error, job: job.kind }, 'The job queue could not be updated');
    }
  }
}

import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { second, timestamp } from '~/lib/dates/time';
import { readClockJump } from '~/platform/clock/steady-time.server';
import { readRecurringJobs } from '~/platform/jobs/read-recurring-jobs.server';
import { heavyWork } from '~/platform/heavy-work/heavy-work.server';
import type { Platform } from '~/platform/platform.server';
import { freeDiskBytes } from '~/platform/storage/disk-space.server';
import type { Health } from './health';

/** Prometheus metrics. Labels hold route patterns and job kinds, and nothing about a person or a memorial. */
export class Metrics {
  private readonly process = new Registry();
  private readonly requests = new Histogram({
    name: 'pawlight_request_duration_seconds',
    help: 'Time to answer a request. For a live stream, how long it stayed open.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 5, 30],
    registers: [this.process],
  });

  constructor(
    private readonly platform: Platform,
    private readonly health: () => Promise<Health>,
  ) {
    collectDefaultMetrics({ register: this.process });
  }

  countRequest(labels: { method: string; route: string; status: number }, ms: number): void {
    this.requests.observe(labels, ms / second);
  }

  /**
   * The site's gauges are read on every scrape. While the database is unavailable, those that need it are
   * left out instead of repeating stale values.
   */
  async read(): Promise<{ contentType: string; text: string }> {
    const site = new Registry();
    const gauge: MakeGauge = (name, help, ...labelNames) =>
      new Gauge({ name: `pawlight_${name}`, help, labelNames, registers: [site] });

    const health = await this.health();
    const up = gauge('up', 'Whether the part answers.', 'part');
    for (const [part, answers] of Object.entries(health)) up.set({ part }, Number(answers));
    gauge('open_streams', 'Live streams that this process holds.').set(this.platform.live.size);
    const { waiting, running, freeMemory } = heavyWork.load;
    const work = gauge('heavy_work', 'Photos, videos and PDFs in this process’s queue.', 'state');
    for (const [state, count] of Object.entries({ waiting, running })) work.set({ state }, count);
    gauge('heavy_work_free_bytes', 'The part of the memory budget that no running work has claimed.').set(
      freeMemory,
    );
    const free = await freeDiskBytes(this.platform.config.DATA_DIR).catch(() => null);
    if (free !== null) gauge('disk_free_bytes', 'Free space for DATA_DIR.').set(free);
    if (health.database) await readDatabase(this.platform, gauge);

    return { contentType: site.contentType, text: await Registry.merge([site, this.process]).metrics() };
  }
}

type MakeGauge = (name: string, help: string, ...labelNames: string[]) => Gauge;

async function readDatabase({ db }: Platform, gauge: MakeGauge): Promise<void> {
  const kinds = await db
    .selectFrom('jobs')
    .select('kind')
    .select(({ fn, eb }) => [
      fn
        .countAll<number>()
        .filterWhere(eb.and([eb('failed_at', 'is', null), eb('run_at', '<=', timestamp())]))
        .as('due'),
      fn.count<number>('last_error').filterWhere('failed_at', 'is', null).as('retrying'),
      fn.count<number>('failed_at').as('failed'),
    ])
    .groupBy('kind')
    .execute();
  const jobs = gauge('jobs', 'Jobs that are due, being retried or given up, site-wide.', 'kind', 'state');
  for (const { kind, ...states } of kinds) {
    for (const [state, count] of Object.entries(states)) jobs.set({ kind, state }, count);
  }

  const stuck = gauge('recurring_job_stuck', 'Whether a recurring job is late or failing.', 'kind');
  for (const { kind, stall } of await readRecurringJobs(db)) stuck.set({ kind }, stall ? 1 : 0);
  gauge('clock_jump_seconds', 'How far the clock is ahead of the steady time.').set(
    (await readClockJump(db)) / second,
  );

  const { last } = await db
    .selectFrom('backups')
    .select((eb) => eb.fn.max('finished_at').as('last'))
    .where('error', 'is', null)
    .executeTakeFirstOrThrow();
  gauge('last_good_backup_timestamp_seconds', 'When it finished, or 0 if there is none.').set(
    last ? Date.parse(last) / second : 0,
  );
}

import { once } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { day, hour, minute } from '~/lib/dates/time';
import { migrate } from '~/platform/database/migrate.server';
import { JobWorker } from '~/platform/jobs/job-worker.server';
import { defineJob, enqueue, PermanentJobError, PutOffJobError } from '~/platform/jobs/job.server';
import { migrations } from '../../migrations';
import { controlClock } from '../support/clock';
import { freshDatabase } from './fresh-database';

// With intervals stopped, an abandoned worker renews its lease no more than a dead one would.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => vi.useRealTimers());

const config = { DEFAULT_LANGUAGE: 'en' };

async function queue(run, options = {}) {
  const { connect, log } = await freshDatabase();
  const db = connect();
  await migrate(db, migrations);
  const job = defineJob({
    kind: 'chore',
    payload: z.unknown(),
    run: (_platform, payload) => run(payload),
    ...options,
  });
  return {
    db,
    log,
    job,
    connect,
    wait: controlClock().pass,
    worker: () => new JobWorker({ db: connect(), log, config }, [job]),
    rows: () => db.selectFrom('jobs').selectAll().execute(),
  };
}

test('a job that fails is tried again after a wait, and is gone once it works', async () => {
  const run = vi.fn().mockRejectedValueOnce(new Error('Not yet'));
  const { db, job, worker, rows, wait } = await queue(run);
  await enqueue(db, job, 'water the roses');

  await worker().drain();
  expect(await rows()).toMatchObject([{ attempts: 1, last_error: 'Error: Not yet', failed_at: null }]);
  wait(minute);
  await worker().drain();
  expect(run.mock.calls).toEqual([['water the roses'], ['water the roses']]);
  expect(await rows()).toEqual([]);
});

test('a job that is put off lets the next one run, and comes back with no attempt used', async () => {
  const run = vi.fn().mockRejectedValueOnce(new PutOffJobError());
  const { db, job, worker, rows, wait } = await queue(run);
  await enqueue(db, job, 'large', { group: 'a' });
  await enqueue(db, job, 'small', { group: 'b' });

  await worker().drain();
  expect(await rows()).toMatchObject([{ attempts: 0, last_error: null, lease: null }]);
  wait(minute);
  await worker().drain();
  expect(run.mock.calls).toEqual([['large'], ['small'], ['large']]);
  expect(await rows()).toEqual([]);
});

test('a hopeless job is kept with its reason and not tried again', async () => {
  const run = vi.fn().mockRejectedValue(new PermanentJobError('Never'));
  const { db, job, worker, rows, wait } = await queue(run);
  await enqueue(db, job, null);

  await worker().drain();
  wait(hour);
  await worker().drain();
  expect(run).toHaveBeenCalledOnce();
  expect(await rows()).toMatchObject([{ last_error: 'Error: Never', failed_at: expect.any(String) }]);
});

test('the job of a worker that went silent passes to another when its lease ends, and not before', async () => {
  let wake;
  const run = vi.fn().mockImplementationOnce(() => new Promise((resolve) => (wake = resolve)));
  const { db, job, worker, rows, wait } = await queue(run);
  await enqueue(db, job, null);
  const silent = worker().drain();
  await vi.waitUntil(() => wake, { timeout: 20_000 });

  await worker().drain();
  expect(run).toHaveBeenCalledTimes(1);
  wait(minute);
  await worker().drain();
  expect(run).toHaveBeenCalledTimes(2);
  expect(await rows()).toEqual([]);
  wake();
  await silent;
});

test('a worker that wakes to find its job taken over stops its own run', async () => {
  const signals = [];
  const { db, job, worker, rows } = await queue(undefined, {
    async run(_platform, _payload, _id, stopping) {
      signals.push(stopping);
      await once(stopping, 'abort');
      stopping.throwIfAborted();
    },
  });
  await enqueue(db, job, null);
  const draining = worker().drain();
  await expect.poll(rows).toMatchObject([{ attempts: 1 }]);
  await db.updateTable('jobs').set({ lease: 'another worker’s' }).execute();
  vi.advanceTimersByTime(10_000);
  await draining;
  expect(signals[0].aborted).toBe(true);
  expect(await rows()).toMatchObject([{ lease: 'another worker’s' }]);
});

test('a transaction that is rolled back leaves no job', async () => {
  const { db, job, rows } = await queue(vi.fn());
  const change = db.transaction().execute(async (trx) => {
    await enqueue(trx, job, null);
    throw new Error('Changed my mind');
  });
  await expect(change).rejects.toThrow('Changed my mind');
  expect(await rows()).toEqual([]);
});

test('two workers run each job once between them', async () => {
  const done = [];
  const { db, job, worker } = await queue(async (number) => {
    done.push(number);
    await new Promise(setImmediate);
  });
  const numbers = Array.from({ length: 60 }, (_, number) => number);
  for (const number of numbers) await enqueue(db, job, number);

  await Promise.all([worker().drain(), worker().drain()]);
  expect(done.sort((a, b) => a - b)).toEqual(numbers);
});

test('a standing job keeps one row however many workers start, and runs once each period', async () => {
  const run = vi.fn();
  const { worker, rows, wait } = await queue(run, { repeatEvery: hour });
  for (const each of [worker(), worker()]) {
    await each.start();
    await each.drain();
    await each.stop();
  }
  expect(run).toHaveBeenCalledTimes(1);
  wait(hour + minute);
  await worker().drain();
  expect(run).toHaveBeenCalledTimes(2);
  expect(await rows()).toHaveLength(1);
});

test('jobs of one kind take turns between groups, and each group keeps its order', async () => {
  const done = [];
  const { db, job, worker, wait } = await queue(async (name) => {
    done.push(name);
    if (name === 'b2') await enqueue(db, job, 'c1', { group: 'c' });
  });
  for (const name of ['b1', 'b2', 'b3', 'b4', 'a1', 'a2', 'a3', 'plain']) {
    await enqueue(db, job, name, name === 'plain' ? {} : { group: name[0] });
    wait(5);
  }
  await worker().drain();
  expect(done).toEqual(['a1', 'b1', 'plain', 'a2', 'b2', 'c1', 'a3', 'b3', 'b4']);
});

/** A killer, and a bystander that is at work whenever the killer starts beside it. */
async function killerAndBystander() {
  const { db, log, connect, rows, wait } = await queue(vi.fn());
  const started = [];
  let current;
  const forEver = new Promise(() => undefined);
  const define = (kind, work) =>
    defineJob({ kind, payload: z.null(), run: () => (started.push(kind), work(current)) });
  const jobs = [
    define('bystander', async (life) => {
      await new Promise((resolve) => setTimeout(resolve, 300));
      if (life.isDead) await forEver;
    }),
    define('killer', async (life) => {
      life.isDead = true;
      await forEver;
    }),
  ];
  for (const job of jobs) await enqueue(db, job, null);

  /** A process that has been up this long looks for work, and is abandoned where it stands if it dies. */
  async function live(upTime) {
    const life = (current = { isDead: false });
    const worker = new JobWorker({ db: connect(), log, config }, jobs);
    wait(upTime);
    void worker.drain().then(() => (life.isIdle = true));
    await vi.waitUntil(() => life.isDead || life.isIdle, { timeout: 20_000 });
    wait(day);
  }
  return { started, rows, live };
}

test('a job that kills its process is given up, and one that died beside it is not', async () => {
  const { started, rows, live } = await killerAndBystander();
  for (let lives = 0; lives < 8; lives++) await live(minute);
  expect(started.filter((kind) => kind === 'killer')).toHaveLength(5);
  expect(started.filter((kind) => kind === 'bystander')).toHaveLength(3);
  expect(await rows()).toMatchObject([
    {
      kind: 'killer',
      failed_at: expect.any(String),
      last_error: 'The server died 5 times while this job was running.',
    },
  ]);
});

test('a server that never stays up gives up no job', async () => {
  const { rows, live } = await killerAndBystander();
  for (let lives = 0; lives < 8; lives++) await live(0);
  expect(await rows()).toMatchObject([{ failed_at: null }, { failed_at: null }]);
});

test('a job that a stop cuts short is not blamed for it', async () => {
  const run = vi.fn(() => new Promise(() => undefined));
  const { db, job, worker, rows, wait } = await queue(run);
  await enqueue(db, job, null);
  for (let stops = 1; stops <= 6; stops++) {
    const stopped = worker();
    void stopped.drain();
    await vi.waitUntil(() => run.mock.calls.length === stops, { timeout: 20_000 });
    void stopped.stop();
    await expect.poll(rows, { timeout: 20_000 }).toMatchObject([{ running_since: null, deaths: 0 }]);
    wait(minute);
  }
  run.mockResolvedValue(undefined);
  await worker().drain();
  expect(await rows()).toEqual([]);
});

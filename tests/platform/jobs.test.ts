import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { hour, minute } from '~/lib/dates/time';
import { migrate } from '~/platform/database/migrate.server';
import { JobWorker } from '~/platform/jobs/job-worker.server';
import { defineJob, enqueue, PermanentJobError } from '~/platform/jobs/job.server';
import { runNextJob } from '~/platform/jobs/run-next-job.server';
import { migrations } from '../../migrations';
import { freshDatabase } from './fresh-database';

afterEach(() => vi.useRealTimers());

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
    worker: () => new JobWorker({ db: connect(), log }, [job]),
    rows: () => db.selectFrom('jobs').selectAll().execute(),
  };
}

const wait = (time) => vi.setSystemTime(Date.now() + time);

test('a job that fails is tried again after a wait, and is gone once it works', async () => {
  const run = vi.fn().mockRejectedValueOnce(new Error('Not yet'));
  const { db, job, worker, rows } = await queue(run);
  wait(0);
  await enqueue(db, job, 'water the roses');

  await worker().drain();
  expect(await rows()).toMatchObject([{ attempts: 1, last_error: 'Error: Not yet', failed_at: null }]);
  wait(minute);
  await worker().drain();
  expect(run.mock.calls).toEqual([['water the roses'], ['water the roses']]);
  expect(await rows()).toEqual([]);
});

test('a hopeless job is kept with its reason and not tried again', async () => {
  const run = vi.fn().mockRejectedValue(new PermanentJobError('Never'));
  const { db, job, worker, rows } = await queue(run);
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
  const { db, log, job, worker, rows } = await queue(run);
  // With its intervals stopped, the first worker renews its lease no more than a dead one would.
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  await enqueue(db, job, null);
  const silent = runNextJob({ db, log }, job);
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
  const { worker, rows } = await queue(run, { repeatEvery: hour });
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

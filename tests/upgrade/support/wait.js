import { setTimeout as wait } from 'node:timers/promises';

/** Resolves to the first truthy result of `find`. */
export async function waitFor(description, find) {
  for (let polls = 0; polls < 2000; polls++) {
    const found = await find();
    if (found) return found;
    await wait(30);
  }
  throw new Error(`Gave up waiting for ${description}`);
}

/** Waits until no job is running or due, and rejects if one has failed. */
export function finishJobs(site) {
  return waitFor('the jobs that are due', async () => {
    const jobs = await site.query('select kind, lease, run_at, last_error from jobs');
    const failed = jobs.find((job) => job.last_error);
    if (failed) throw new Error(`The job ${failed.kind} failed: ${failed.last_error}`);
    return jobs.every((job) => !job.lease && Date.parse(job.run_at) > site.pawlight.now());
  });
}

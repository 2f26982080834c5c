import { expect } from 'vitest';
import { makeJobsDue } from '../../support/make-jobs-due';
import { seed } from '../../support/seed';
import { findLosses } from './find-losses';

/** The end of every scenario: the site works again, its jobs finish, and it holds exactly what it acknowledged. */
export async function verify(scenario, stage, workload) {
  await workload.progress();
  await workload.everyKind();
  await workload.finish();
  expect(workload.surprises).toEqual([]);
  await jobsDrain(stage);
  expect(await findLosses(stage, workload.ledger)).toEqual([]);
  expect(stage.loggedErrors()).toEqual([]);
  await expect.poll(async () => (await fetch(`${stage.urls()[0]}/healthz`)).status).toBe(200);

  const kept = Object.entries(workload.ledger).map(([kind, list]) => [kind, list.size ?? list.length]);
  console.log(scenario, JSON.stringify({ seed, ...workload.tally, ...Object.fromEntries(kept) }));
}

/** A standing job has its kind as its id, and always has a row. */
export async function jobsDrain({ db }) {
  const open = db.selectFrom('jobs').select(['kind', 'attempts', 'last_error']).whereRef('id', '!=', 'kind');
  await untilNoneLeft(open.where('kind', '!=', 'remove-files'));
  // The files of an upload that was cut short are removed a day later. That day is skipped.
  await makeJobsDue(db, 'remove-files');
  await untilNoneLeft(open);
}

/** A long run leaves a backlog of conversions, so this gives up only when the queue stops getting shorter. */
async function untilNoneLeft(jobs) {
  let left = await jobs.execute();
  while (left.length > 0) {
    const before = left.length;
    await expect.poll(async () => (left = await jobs.execute())).toSatisfy(({ length }) => length < before);
  }
}

import { describe, expect, test } from 'vitest';
import { Client } from './support/client.js';
import { describeAnswer } from './support/describe-answer.js';
import { siteFromBackup, siteFromDataFolder } from './support/open-fixture.js';
import { readOutbox } from './support/outbox.js';
import { releases } from './support/releases.js';
import { sendRequests } from './support/send-requests.js';
import { whileServing } from './support/site.js';
import { finishJobs } from './support/wait.js';

/** A page may show more than it did, and JSON may have more keys. */
function expectSameAnswer(answer, { shows = [], ...released }, label) {
  expect.soft(answer, label).toMatchObject(released);
  expect
    .soft(
      shows.filter((shown) => !answer.shows?.includes(shown)),
      `missing from ${label}`,
    )
    .toEqual([]);
}

async function expectQueuedJobsDone(site, { queuedMailTo }) {
  await finishJobs(site);
  const recipients = (await readOutbox(site.dataDir)).map(({ to }) => to);
  expect.soft(recipients).toEqual(expect.arrayContaining(queuedMailTo));
}

/** Old URLs, photo addresses, and the pages that each person's cookies open. */
async function expectSameAnswers(site, { answers, cookies, mediaIds }) {
  for (const [name, byUrl] of Object.entries(answers)) {
    const person = new Client(site, cookies[name]);
    const shown = new Set();
    for (const [url, released] of Object.entries(byUrl)) {
      const answer = describeAnswer(url, await person.get(url), mediaIds);
      expectSameAnswer(answer, released, `GET ${url} by ${name}`);
      for (const content of answer.shows ?? []) if (!content.startsWith('json')) shown.add(content);
    }
    if (name !== 'anonymous') continue;
    const wasPublic = Object.values(byUrl).flatMap(({ shows = [] }) => shows);
    expect
      .soft(
        [...shown].filter((content) => !wasPublic.includes(content)),
        'newly public',
      )
      .toEqual([]);
  }
}

/** Passwords, mailed links and forms, as `make-fixture/list-requests.js` lists them. */
async function expectSameEffects(site, release, requests) {
  const results = await sendRequests(site, requests, release);
  for (const [index, { by, url, form, answer, changes }] of requests.entries()) {
    const label = `${url} ${form?.intent ?? ''} by ${by}`;
    expectSameAnswer(results[index].answer, answer, label);
    expect.soft(results[index].changes, `stored after ${label}`).toMatchObject(changes);
  }
}

describe.each(releases)('release $version', (release) => {
  test.each([
    { source: 'data folder', open: siteFromDataFolder, requests: release.requests },
    { source: 'backup', open: siteFromBackup, requests: release.requests.filter((one) => one.alsoOnBackup) },
  ])('what worked on it still works on its $source', async ({ open, requests }) => {
    const site = await open(release);
    await whileServing(site, async () => {
      await expectQueuedJobsDone(site, release);
      await expectSameAnswers(site, release);
      await expectSameEffects(site, release, requests);
    });
    expect(await site.pawlight.run('check')).toContain('All is well');
  });
});

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readPdf } from '../keepsakes/read-pdf';
import { Client } from './support/client.js';
import { describeAnswer } from './support/describe-answer.js';
import { siteFromBackup, siteFromDataFolder, unpackDataFolder } from './support/open-fixture.js';
import { readOutbox } from './support/outbox.js';
import { releases } from './support/releases.js';
import { countValues, sendRequests } from './support/send-requests.js';
import { whileServing } from './support/site.js';
import { finishJobs } from './support/wait.js';

/** A page may show more than it did, and JSON may have more keys. */
function expectSameAnswer(answer, { shows = [], inScripts: _inScripts, ...released }, label) {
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

/** The sample texts and media in these answers, whether they are displayed or only sent as data. */
function contentOf(answers) {
  const all = answers.flatMap(({ shows = [], inScripts = [] }) => [...shows, ...inScripts]);
  return [...new Set(all)].filter((content) => !content.startsWith('json'));
}

/** Old URLs, photo addresses, and the pages that each person's cookies open. */
async function expectSameAnswers(site, { answers, cookies, mediaIds }) {
  // A video's poster is made again in the right colors, so only its bytes may differ.
  const videos = await site.query("select id from media where kind = 'video'");
  const isPoster = (url) => url.endsWith('.webp') && videos.some(({ id }) => url.includes(id));
  for (const [name, byUrl] of Object.entries(answers)) {
    const person = new Client(site, cookies[name]);
    const answersToday = [];
    for (const [url, answer] of Object.entries(byUrl)) {
      const { sha256: _sha256, ...withoutBytes } = answer;
      const released = isPoster(url) ? withoutBytes : { ...answer };
      if (url.endsWith('/print/book') && answer.shows) {
        // Its preview is pictures of its pages, so its photos are counted in the PDF.
        released.shows = answer.shows.filter((shown) => !mediaIds.includes(shown));
        const { pictures } = readPdf((await person.get(`${url}/pdf?noCode`)).bytes);
        const onTheCover = 1;
        expect.soft(pictures).toHaveLength(answer.shows.length - released.shows.length + onTheCover);
      }
      answersToday.push(describeAnswer(url, await person.get(url), mediaIds));
      expectSameAnswer(answersToday.at(-1), released, `GET ${url} by ${name}`);
    }
    // They may see everything on their own memorials.
    if (['owner', 'coOwner', 'guest'].includes(name)) continue;
    const sentBefore = contentOf([...Object.values(byUrl), ...Object.values(answers.anonymous)]);
    const newlySent = contentOf(answersToday).filter((content) => !sentBefore.includes(content));
    expect.soft(newlySent, `newly sent to ${name}`).toEqual([]);
  }
}

/** Passwords, mailed links and forms, as `make-fixture/list-requests.js` lists them. */
async function expectSameEffects(site, release, requests) {
  const dataDir = unpackDataFolder(release);
  const stored = await countValues({ dataDir, database: join(dataDir, 'pawlight.db') }, release.tables);
  const results = await sendRequests(site, requests, release);
  for (const [index, { by, url, form, answer, changes }] of requests.entries()) {
    const label = `${url} ${form?.intent ?? ''} by ${by}`;
    expectSameAnswer(results[index].answer, answer, label);
    expect.soft(results[index].changes, `stored after ${label}`).toMatchObject(changes);
    // Today's code may store more than the release did, but may not remove or overwrite more.
    const lost = Object.entries(results[index].changes).filter(
      ([value, change]) => change < 0 && value in stored && !changes[value],
    );
    expect.soft(lost, `lost after ${label}`).toEqual([]);
  }
}

describe.each(releases)('release $version', (release) => {
  test.each([
    { source: 'data folder', open: siteFromDataFolder, requests: release.requests },
    { source: 'backup', open: siteFromBackup, requests: release.requests.filter((one) => one.alsoOnBackup) },
  ])('what worked on it still works on its $source', async ({ open, requests }) => {
    const site = await open(release, { bucket: true });
    await whileServing(site, async () => {
      await expectQueuedJobsDone(site, release);
      await expectSameAnswers(site, release);
      await expectSameEffects(site, release, requests);
    });
    expect(await site.pawlight.run('check')).toContain('All is well');
  });
});

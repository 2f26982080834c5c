// Makes a release's fixture by running that release's own build:
//   npm run fixture:upgrade -- RELEASE_FOLDER
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readTables, tableNames } from '../support/read-rows.js';
import { siteOf, whileServing } from '../support/site.js';
import { finishJobs } from '../support/wait.js';
import { checkJobKinds, checkRoutes, checkTables } from './check-complete.js';
import { describeRelease } from './describe-release.js';
import { fillSite } from './fill-site.js';
import { stopHoldingJobs } from './hold-jobs.js';
import { leaveWorkPending } from './leave-work-pending.js';
import { listRequests } from './list-requests.js';
import { recordAnswers } from './record-answers.js';
import { recordRequests } from './record-requests.js';
import { sampleRecordings } from './sample-recordings.js';
import { saveTabs } from './save-tabs.js';
import { accepted } from './steps.js';

// These are long ago, so that every session has really expired and the test cannot come to depend on today's date.
// The second day is the anniversary of the full memorial's pet, when the site sends a reminder.
const firstDay = '2024-03-01T12:00:00Z';
const secondDay = '2024-03-02T12:00:00Z';
const upgradedAt = '2024-03-02T12:20:00Z';

if (process.argv.length !== 3) throw new Error('Give the folder of a built release.');
const release = resolve(process.argv[2]);
const { version } = JSON.parse(readFileSync(join(release, 'package.json'), 'utf8'));
const destination = fileURLToPath(new URL(`../releases/${version}`, import.meta.url));
if (existsSync(destination)) throw new Error(`${destination} exists. A fixture is never made again.`);

const scratch = mkdtempSync(join(tmpdir(), 'pawlight-fixture-'));
const output = join(scratch, 'fixture');
const dataDir = join(scratch, 'data');

try {
  mkdirSync(output);
  await makeFixture();
  cpSync(output, destination, { recursive: true });
  console.log(`Wrote ${destination}`);
} finally {
  rmSync(scratch, { recursive: true });
}

async function makeFixture() {
  const recordings = sampleRecordings(scratch);
  const site = siteOf(release, { DATA_DIR: dataDir }, Date.parse(firstDay));
  const sample = await whileServing(site, async () => {
    const filled = await fillSite(site, recordings);
    await finishJobs(site);
    return filled;
  });

  // The sample's people hold this object, so it is changed in place.
  Object.assign(site, siteOf(release, { DATA_DIR: dataDir }, Date.parse(secondDay)));
  const recorded = await whileServing(site, async () => {
    await leaveWorkPending(site, sample, recordings);
    await saveExports(sample);
    const mediaIds = (await site.query('select id from media')).map(({ id }) => id);
    const tabs = await saveTabs(site, sample, join(scratch, 'tabs'), join(output, 'tabs.tar.gz'));
    return { mediaIds, tabs, answers: await recordAnswers(site, sample, mediaIds) };
  });
  stopHoldingJobs(site);
  await site.pawlight.run('backup', join(output, 'backup.tar'));
  saveDataFolder();

  const { people, pending } = sample;
  const manifest = {
    upgradedAt,
    queuedMailTo: pending.mailTo,
    cookies: Object.fromEntries(Object.entries(people).map(([person, { cookies }]) => [person, cookies])),
    tables: await tableNames(site.database),
    tablesInBackup: tablesInBackup(),
    ...(await describeRelease(release)),
    ...recorded,
  };
  const rows = await readTables(site.database, manifest.tables);
  checkTables(rows);
  checkJobKinds(release, rows.jobs);
  const requests = await listRequests(site, sample);
  checkRoutes({ ...manifest, requests });
  manifest.requests = await recordRequests(site, requests, manifest);
  writeFileSync(join(output, 'manifest.json'), `${JSON.stringify(manifest, null, 1)}\n`);
}

async function saveExports({ people: { owner }, memorials: { full } }) {
  const urls = {
    'memorial.zip': `${full}/copy`,
    'sharing.zip': `${full}/copy?form=sharing`,
    'account.zip': '/account/copy',
  };
  for (const [file, url] of Object.entries(urls))
    writeFileSync(join(output, file), (await accepted(owner.get(url))).bytes);
}

/** The outbox is left out, so that the test can tell which mail today's code sent. */
function saveDataFolder() {
  rmSync(join(dataDir, 'outbox'), { recursive: true });
  const anonymous = ['--owner=0', '--group=0', '--numeric-owner'];
  execFileSync('tar', ['-czf', join(output, 'data.tar.gz'), ...anonymous, '-C', dataDir, '.']);
}

/** In the backup's order, in which a table follows those that it refers to. */
function tablesInBackup() {
  const entries = execFileSync('tar', ['-tf', join(output, 'backup.tar')], { encoding: 'utf8' });
  return [...new Set(entries.match(/(?<=^rows\/)\w+/gm))];
}

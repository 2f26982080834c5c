import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { issueEmailLink } from '~/features/accounts/email/email-links.server';
import { day, hour, minute, second, timestamp } from '~/lib/dates/time';
import { clearScratch, withScratchFile } from '~/platform/storage/scratch.server';
import { isSignedIn } from '../accounts/steps';
import { tempFolder } from '../admin/backups/steps';
import { runJob } from '../dashboard/steps';
import { controlClock } from '../support/clock';
import { letIn } from '../support/family';
import { readOutbox } from '../support/mail';
import {
  addPhoto,
  filesOnDisk,
  publish,
  rowsOf,
  scripted,
  sendTribute,
  shareMemory,
  uploadForMemory,
} from '../support/memorials';
import { accountOf, makeOperator, report } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

const year = 366 * day;

async function setUp(settings = {}, clock = controlClock()) {
  // S3 refuses a request from a clock that is far off.
  const site = await startSite({ LOG_LEVEL: 'silent', S3_BUCKET: '', ...settings });
  return { ...drive(site, clock), owner: await site.visitor().register() };
}

function drive(site, clock) {
  async function pass(time) {
    await site.worker.drain();
    clock.pass(time);
    await site.worker.drain();
  }
  async function setError(error) {
    await site.worker.drain();
    clock.setError(error);
    await site.worker.drain();
  }
  async function wrongForThreeSeconds(error, meanwhile?) {
    await setError(error);
    await meanwhile?.();
    await pass(3 * second);
    await setError(0);
  }
  async function passHours(hours) {
    for (let count = 0; count < hours; count++) await pass(hour + second);
  }
  async function restart({ offFor = 0, error = 0 }) {
    await site.worker.drain();
    await site.stop();
    clock.pass(offFor);
    clock.setError(error);
    return drive(await startSite(site.settings), clock);
  }
  return { site, clock, pass, passHours, setError, wrongForThreeSeconds, restart };
}

const backupsIn = (folder) => readdirSync(folder).filter((name) => name.endsWith('.tar'));
const steadyTimeOf = async (site) => Date.parse((await rowsOf(site, 'clock'))[0].steady_at);
const deletedAt = async (site) => (await rowsOf(site, 'memorials')).map((row) => row.deleted_at);

async function deleteOne(owner) {
  const memorial = await publish(owner);
  expect((await owner.post(`${memorial.path}/delete`, { intent: 'delete' })).location).toBe('/dashboard');
  return memorial;
}

/** Makes one of everything that is erased by age, and returns a function that counts what is left. */
async function addPerishables(site, owner) {
  await deleteOne(owner);
  const memorial = await publish(owner, { privacy: 'unlisted' });
  const photo = await addPhoto(owner, memorial, await jpegPhoto({ width: 40, height: 30 }));
  await owner.post(
    `${memorial.path}/photos`,
    { intent: 'remove', photo: photo.id, undoable: 'on' },
    scripted,
  );
  await uploadForMemory(owner, memorial, 'walk.mov', Buffer.alloc(100));
  await site.platform.uploadParts.put(randomUUID(), Buffer.alloc(7));
  await letIn(owner, memorial, 'family', site.visitor());
  await owner.post(`${memorial.path}/sharing`, { intent: 'link', kind: 'co-owner' });
  await sendTribute(site.visitor(), memorial, { intent: 'follow', email: 'pat@example.com' });
  await site.visitor().continueAsGuest();
  await issueEmailLink(site.db, (await accountOf(site, owner)).id, owner.email);
  await site.visitor().post('/reset-password', { email: owner.email });
  await site.worker.drain();

  const tables =
    'memorials media uploads users sessions verifications email_links passes invitations followers';
  return async () => {
    const counts = { files: (await filesOnDisk(site)).length, partBytes: 0 };
    for await (const { bytes } of site.platform.uploadParts.list()) counts.partBytes += bytes;
    for (const table of tables.split(' ')) counts[table] = (await rowsOf(site, table)).length;
    return { ...counts, outbox: (await readOutbox(site.settings.DATA_DIR)).length };
  };
}

test('a clock that is years ahead for three seconds erases nothing, and the same years really passing do', async () => {
  const { site, owner, pass, wrongForThreeSeconds } = await setUp();
  const count = await addPerishables(site, owner);
  const before = await count();

  await wrongForThreeSeconds(2 * year, () => owner.get('/dashboard'));
  await pass(minute);
  expect(await count()).toEqual(before);
  expect(await isSignedIn(owner)).toBe(true);

  await pass(2 * year);
  const after = await count();
  expect(Object.keys(before).filter((name) => after[name] >= before[name])).toEqual([]);
});

test('a server that starts with its clock a year ahead erases nothing', async () => {
  const { site, owner, clock } = await setUp();
  await deleteOne(owner);
  await site.stop();
  clock.setError(year);
  const restarted = await startSite(site.settings);
  await runJob(restarted, 'erase-deleted');
  expect(await rowsOf(restarted, 'memorials')).toHaveLength(1);
});

test.each([
  ['ahead', year],
  ['behind', -year],
])('a memorial deleted while the clock is a year %s is kept for 30 days, and no longer', async (_, error) => {
  const { site, owner, pass, wrongForThreeSeconds } = await setUp();
  await wrongForThreeSeconds(error, async () => deleteOne(await site.visitor().register()));
  await pass(2 * hour);
  await pass(29 * day);
  expect(await rowsOf(site, 'memorials')).toHaveLength(1);
  await pass(2 * day);
  expect(await rowsOf(site, 'memorials')).toEqual([]);
  expect(await isSignedIn(owner)).toBe(true);
});

test('a scratch file that is in use outlasts a clock that is ahead', async () => {
  const { site, wrongForThreeSeconds } = await setUp();
  await withScratchFile(site.platform.config, async (path) => {
    writeFileSync(path, 'half an upload');
    await wrongForThreeSeconds(year, () => clearScratch(site.platform.config));
    expect(existsSync(path)).toBe(true);
  });
});

test('a clock that stays ahead is believed in the end', async () => {
  const { site, owner, pass, setError } = await setUp();
  await deleteOne(owner);
  await setError(40 * day);
  await pass(39 * hour);
  expect(await rowsOf(site, 'memorials')).toHaveLength(1);
  await pass(2 * hour);
  expect(await rowsOf(site, 'memorials')).toEqual([]);
});

test('a first start after an upgrade or a restore, a year behind, keeps deleted memorials and backups', async () => {
  const folder = tempFolder();
  const before = await setUp({ BACKUP_DIR: folder, BACKUP_KEEP: '1' });
  await deleteOne(before.owner);
  await before.pass(2 * minute);
  const [deleted, [real]] = [await deletedAt(before.site), backupsIn(folder)];
  await before.site.worker.stop();
  for (const table of ['clock', 'backups']) await before.site.db.deleteFrom(table).execute();

  const { site, pass, passHours, setError } = await before.restart({ error: -year });
  for (const kind of ['erase-deleted', 'back-up']) await runJob(site, kind);
  await pass(3 * second);
  expect(backupsIn(folder)).toEqual([expect.any(String), real]);
  await setError(0);
  await passHours(31);
  expect(await deletedAt(site)).toEqual(deleted);
});

test('memorials deleted before and during a weekend with the clock a year behind keep their 30 days', async () => {
  const { site, owner, pass, passHours, setError } = await setUp();
  await deleteOne(owner);
  await setError(-year);
  await passHours(60);
  await deleteOne(await site.visitor().register());
  await setError(0);
  expect((await deletedAt(site)).map((time) => Math.round((Date.now() - Date.parse(time)) / hour))).toEqual(
    expect.arrayContaining([60, 0]),
  );

  await pass(27 * day);
  expect(await deletedAt(site)).toHaveLength(2);
  await pass(3 * day - 2 * hour);
  expect(await deletedAt(site)).toHaveLength(1);
  await pass(4 * hour);
  expect(await deletedAt(site)).toEqual([]);
});

test('a weekend with the clock a year ahead erases nothing, and leaves no trace in the steady time', async () => {
  const { site, owner, passHours, setError } = await setUp();
  await deleteOne(owner);
  await setError(year);
  await passHours(60);
  await setError(0);
  expect(await deletedAt(site)).toHaveLength(1);
  expect(Math.abs((await steadyTimeOf(site)) - Date.now())).toBeLessThan(minute);
});

test.each([-year, -20 * day])(
  'a clock that goes back by %d ms just after a month switched off does not move a deletion',
  async (error) => {
    const { site, wrongForThreeSeconds } = await (await setUp()).restart({ offFor: 30 * day });
    await deleteOne(await site.visitor().register());
    const deleted = await deletedAt(site);
    await wrongForThreeSeconds(error, () => runJob(site, 'erase-deleted'));
    expect(await deletedAt(site)).toEqual(deleted);
  },
);

test('a clock that stays behind is believed after 30 days, which lend nothing to the next jump', async () => {
  const { site, pass, setError } = await setUp();
  const gap = async () => Math.round((Date.now() - (await steadyTimeOf(site))) / day);
  await setError(-year);
  await pass(29 * day);
  await setError(year);
  expect(await gap()).toBe(366);
  await setError(-year);
  await pass(29 * day);
  expect(await gap()).toBe(-366);
  await pass(2 * day);
  expect(await gap()).toBeCloseTo(0);
});

test.each([
  ['in 1970', -Date.now()],
  ['a year ahead', year],
])('a new site that first starts %s is right as soon as its clock is', async (_, error) => {
  const clock = controlClock();
  clock.setError(error);
  const { site, pass, setError } = drive(await startSite({ LOG_LEVEL: 'silent', S3_BUCKET: '' }), clock);
  await pass(3 * second);
  await setError(0);
  await deleteOne(await site.visitor().register());
  await pass(29 * day);
  expect(await deletedAt(site)).toHaveLength(1);
  await pass(2 * day);
  expect(await deletedAt(site)).toEqual([]);
});

test('time switched off is believed on a server that is switched off every night', async () => {
  const first = await setUp();
  await deleteOne(first.owner);
  let server = await first.restart({ offFor: 40 * day });
  for (let days = 0; days < 2; days++) {
    await server.pass(16 * hour);
    server = await server.restart({ offFor: 8 * hour });
  }
  await server.pass(2 * hour);
  expect(await deletedAt(server.site)).toHaveLength(1);
  await server.pass(14 * hour);
  expect(await deletedAt(server.site)).toEqual([]);
});

test.each([
  ['a month switched off', 0, { offFor: 30 * day }],
  ['being set up in 1970', -Date.now(), {}],
])('mail and backups are not held up after %s, and erasing resumes', async (_, error, outage) => {
  const [folder, clock] = [tempFolder(), controlClock()];
  clock.setError(error);
  const before = await setUp({ BACKUP_DIR: folder, BACKUP_KEEP: '1' }, clock);
  const { site, pass } = await before.restart(outage);
  const mailTo = async (email) => (await readOutbox(site.settings.DATA_DIR)).filter(({ to }) => to === email);
  const [owner, operator] = [await site.visitor().register(), await makeOperator(site)];
  const memorial = await publish(owner, { privacy: 'public' });
  await sendTribute(site.visitor(), memorial, { intent: 'follow', email: 'pat@example.com' });
  await pass(minute);
  await site.visitor().post((await mailTo('pat@example.com'))[0].link);
  await shareMemory(owner, memorial, 'She loved the sea.');
  for (const words of ['One', 'Two']) await report(site, site.visitor(), memorial, '', words);
  const killed = { id: 'killed', kind: 'scheduled', started_at: timestamp(), alive_until: timestamp(minute) };
  await site.db.insertInto('backups').values(killed).execute();
  const earlier = backupsIn(folder);

  await pass(6 * hour + minute);
  expect(await mailTo('pat@example.com')).toHaveLength(2);
  expect(await mailTo(operator.email)).toHaveLength(2);
  expect(backupsIn(folder).filter((name) => !earlier.includes(name))).toHaveLength(1);
  expect(Date.now() - (await steadyTimeOf(site))).toBeGreaterThan(29 * day);

  await owner.post(`${memorial.path}/delete`, { intent: 'delete' });
  await pass(14 * day);
  expect(backupsIn(folder)).toHaveLength(1);
  await pass(17 * day);
  expect(await deletedAt(site)).toEqual([]);
});

test('backups, reminders and every recurring job go on after the clock was a year ahead', async () => {
  const folder = tempFolder();
  const { site, pass, wrongForThreeSeconds } = await setUp({ BACKUP_DIR: folder, BACKUP_KEEP: '2' });
  const backups = () => backupsIn(folder);
  const reminders = async () =>
    (await readOutbox(site.settings.DATA_DIR)).filter(({ subject }) => subject.startsWith('Thinking of'));
  // 366 days later it is her birthday again, so the wrong clock sends a reminder.
  await pass(Date.parse('2091-06-10T12:00:00Z') - Date.now());
  const mourner = await site.visitor().register();
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  const { path } = await publish(mourner, { birthDate: '2010-06-10', passingDate: '2024-06-11' });
  await mourner.post(`${path}/reminders`, { birthday: 'on', anniversary: 'on', timeZone: 'UTC' });
  const [good] = backups();

  await wrongForThreeSeconds(year);
  expect([backups(), await reminders()]).toMatchObject([[good, expect.stringContaining('2092')], [{}]]);
  const due = (await rowsOf(site, 'jobs')).map(({ run_at }) => Date.parse(run_at) - Date.now());
  expect(Math.max(...due)).toBeLessThanOrEqual(day);

  await pass(10 * minute);
  await pass(day);
  expect(await reminders()).toHaveLength(2);
  await pass(day + minute);
  expect(backups()).toContainEqual(expect.stringContaining('2091-06-11'));
  expect(backups()).toContainEqual(expect.stringContaining('2091-06-12'));
  expect(backups()).not.toContainEqual(expect.stringContaining('2092'));
});

test('the console and the metrics show a clock that has jumped, and recurring work that is stuck', async () => {
  const { site, clock, setError } = await setUp({ METRICS_PORT: '0' });
  const operator = await makeOperator(site);
  const read = async () =>
    [
      (await operator.get('/admin')).text,
      (await operator.get('/admin/health')).text,
      await (await fetch(site.metricsUrl)).text(),
    ].join('\n');
  const calm = await read();
  expect(calm).toMatch(/Recurring work On time.*^pawlight_clock_jump_seconds 0$/ms);
  expect(calm).not.toMatch(/Recurring work needs attention|_stuck\{.*\} 1/);

  await setError(10 * day);
  expect(await read()).toMatch(
    /Recurring work needs attention.*clock has jumped ahead.*^pawlight_clock_jump_seconds 86\d{4}\b/ms,
  );
  await setError(0);
  expect(await read()).toContain('Recurring work On time');

  await site.worker.stop();
  clock.pass(hour);
  expect(await read()).toMatch(
    /The send-reminders job has been due since.*recurring_job_stuck\{kind="send-reminders"\} 1/s,
  );
});

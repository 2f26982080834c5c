import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { letIn } from '../support/family';
import { catchMail } from '../support/mail';
import { makeJobsDue } from '../support/make-jobs-due';
import { publish, rowsOf } from '../support/memorials';
import { startSite } from '../support/start-site';

afterEach(() => vi.useRealTimers());

async function setUp(fields, reminders) {
  const smtp = await catchMail();
  onTestFinished(smtp.stop);
  const site = await startSite({ SMTP_URL: smtp.url });
  const owner = await site.visitor().register();
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  const memorial = await publish(owner, fields);
  if (reminders) await owner.post(`${memorial.path}/reminders`, reminders);

  /** Runs the job at that moment, and returns every reminder that has arrived so far. */
  async function at(time, sites = [site]) {
    for (const { worker } of sites) await worker.drain();
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
    await makeJobsDue(site.db, 'send-reminders');
    await Promise.all(sites.map(({ worker }) => worker.drain()));
    // One may have claimed the other's mail after it had found nothing to do.
    for (const { worker } of sites) await worker.drain();
    return smtp.received.filter(({ subject }) => subject.startsWith('Thinking of'));
  }
  return { site, smtp, owner, memorial, at };
}

// Years well ahead, so that moving the clock there makes every job due.
test('one email comes on the morning of the day in their time zone, however many processes look', async () => {
  const { site, at } = await setUp(
    { passingDate: '2024-01-05', birthDate: '2010-03-12' },
    { anniversary: 'on', timeZone: 'Pacific/Auckland' },
  );
  const sites = site.settings.DATABASE_URL ? [site, await startSite(site.settings)] : [site];
  expect(await at('2090-01-04T19:30:00Z', sites)).toHaveLength(0);
  const [mail, ...others] = await at('2090-01-04T20:30:00Z', sites);
  expect([mail.text, others]).toEqual([expect.stringContaining('Today we remember Bella, 66 years on.'), []]);
  expect(await at('2090-01-05T05:00:00Z', sites)).toHaveLength(1);
  expect(await at('2090-03-12T01:00:00Z', sites)).toHaveLength(1);
  expect(await at('2091-01-05T01:00:00Z', sites)).toHaveLength(2);
});

test('February 29 is kept on the 28th, except in a leap year', async () => {
  const { at } = await setUp({ birthDate: '2012-02-29' }, { birthday: 'on', timeZone: 'America/Chicago' });
  expect(await at('2091-02-28T18:00:00Z')).toHaveLength(1);
  expect(await at('2091-03-01T18:00:00Z')).toHaveLength(1);
  expect(await at('2092-02-28T18:00:00Z')).toHaveLength(1);
  expect(await at('2092-02-29T18:00:00Z')).toHaveLength(2);
});

test('no email comes unasked, to a former co-owner, or during a pause', async () => {
  const { site, owner, memorial, at } = await setUp({ passingDate: '2024-01-05' });
  const asking = { anniversary: 'on', timeZone: 'UTC' };
  const [former, pausing] = [await site.visitor().register(), await site.visitor().register()];
  for (const person of [former, pausing]) {
    await letIn(owner, memorial, 'co-owner', person);
    await person.post(`${memorial.path}/reminders`, asking);
  }
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  const { id } = (await rowsOf(site, 'users')).find(({ email }) => email === former.email);
  await owner.post(`${memorial.path}/sharing`, { intent: 'remove-co-owner', id });
  await pausing.post('/account/emails', { paused: 'yes' });
  expect(await at('2090-01-05T12:00:00Z')).toEqual([]);

  await site.db.updateTable('notification_settings').set({ paused: 0 }).execute();
  expect((await at('2090-01-05T13:00:00Z')).map(({ to }) => to)).toEqual([pausing.email]);
});

test('a pause turns invitations away, and lets a password reset through', async () => {
  const { site, smtp, owner, memorial } = await setUp({});
  const aunt = await site.visitor().register();
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  await aunt.post('/account/emails', { paused: 'yes' });
  await site.worker.drain();
  smtp.received.length = 0;
  await owner.post(`${memorial.path}/sharing`, { intent: 'email', kind: 'family', email: aunt.email });
  await site.visitor().post('/reset-password', { email: aunt.email });
  await site.worker.drain();
  expect(smtp.received.map(({ link }) => new URL(link).pathname)).toEqual(['/update-password']);
});

test("the email's link stops them, but not by being opened", async () => {
  const { site, at } = await setUp({ passingDate: '2024-01-05' }, { anniversary: 'on', timeZone: 'UTC' });
  const [{ text }] = await at('2090-01-05T12:00:00Z');
  const [link] = /\S+\/remembrance$/m.exec(text);
  expect((await site.visitor().get(link)).text).toContain('Stop emails on remembrance days?');
  expect(await at('2091-01-05T12:00:00Z')).toHaveLength(2);
  await site.visitor().post(link, { 'List-Unsubscribe': 'One-Click' });
  expect(await at('2092-01-05T12:00:00Z')).toHaveLength(2);
});

test('the calendar has both days each year, keeps a name as text, and needs a whole date', async () => {
  const { owner, memorial } = await setUp({
    petName: 'Zoë; a, b',
    birthDate: '2012-02-29',
    passingDate: '2024-01-05',
  });
  const lines = (await owner.get(`${memorial.path}/remembrance.ics`)).body.split('\r\n');
  expect(lines.filter((line) => /^(DTSTART|RRULE|SUMMARY|BEGIN:VALARM)/.test(line))).toEqual([
    'DTSTART;VALUE=DATE:20120229',
    'RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=-1',
    "SUMMARY:Zoë\\; a\\, b's birthday",
    'DTSTART;VALUE=DATE:20240105',
    'RRULE:FREQ=YEARLY',
    'SUMMARY:Remembering Zoë\\; a\\, b',
  ]);
  const vague = await publish(owner, { birthDate: '2011' });
  expect((await owner.get(`${vague.path}/remembrance.ics`)).body).toContain('needs a birth or passing date');
  expect((await owner.post(`${memorial.path}/reminders`, { timeZone: 'Narnia' })).body).toContain(
    'choose your time zone',
  );
});

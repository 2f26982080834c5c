import { expect, onTestFinished, test } from 'vitest';
import { readDeliveries, sendMail } from '~/platform/mail/send-mail.server';
import { catchMail, readOutbox } from '../support/mail';
import { publish } from '../support/memorials';
import { spawnServer } from '../support/server-process';
import { startSite } from '../support/start-site';
import { Visitor } from '../support/visitor';
import { freshDatabase } from './fresh-database';

const ann = 'ann@example.com';
const patiently = { timeout: 30_000 };

async function siteWithSmtp(options = {}) {
  const smtp = await catchMail(options);
  onTestFinished(smtp.stop);
  const site = await startSite({ SMTP_URL: smtp.url, MAIL_FROM: 'Pawlight <hello@pets.example.org>' });
  const queued = () => site.db.selectFrom('jobs').selectAll().where('kind', '=', 'send-mail').execute();
  return { smtp, site, queued };
}

test('a reset link reaches the SMTP server and works', async () => {
  const { smtp, site } = await siteWithSmtp();
  await (await site.visitor().register(ann)).post('/reset-password', { email: ann });
  await site.worker.drain();

  expect(smtp.received).toMatchObject([
    { recipients: [ann], subject: 'Confirm your email for Pawlight' },
    { recipients: [ann], from: 'hello@pets.example.org', subject: 'Reset your Pawlight password' },
  ]);
  expect((await site.visitor().get(smtp.received[1].link)).text).toContain('Set New Password');
  expect(await readOutbox(site.settings.DATA_DIR)).toEqual([]);
});

test('mail waits while the SMTP server is away and arrives once when it is back', async () => {
  const { smtp, site, queued } = await siteWithSmtp();
  await smtp.stop();
  await sendMail(site.db, 'en', () => ({ to: ann, subject: 'Hello', text: 'Hello' }));
  await site.worker.drain();
  expect(await queued()).toMatchObject([{ last_error: expect.stringContaining('ECONNREFUSED') }]);

  await smtp.start();
  await expect.poll(queued, patiently).toEqual([]);
  expect(smtp.received).toHaveLength(1);
});

test('mail to an unknown mailbox is given up, and holds up no other mail', async () => {
  const { smtp, site, queued } = await siteWithSmtp({ unknownRecipients: ['gone@example.com'] });
  for (const to of ['gone@example.com', ann])
    await sendMail(site.db, 'en', () => ({ to, subject: 'Hello', text: 'Hello' }));
  await site.worker.drain();

  expect(smtp.received).toMatchObject([{ to: ann }]);
  expect(await queued()).toMatchObject([{ failed_at: expect.any(String) }]);
});

test('a line break in a subject adds no header and no recipient', async () => {
  const { smtp, site } = await siteWithSmtp();
  await sendMail(site.db, 'en', () => ({ to: ann, subject: 'ポチ\r\nBcc: ben@example.com', text: 'Zoë 🐾' }));
  await site.worker.drain();

  expect(smtp.received).toMatchObject([{ recipients: [ann], text: expect.stringContaining('Zoë 🐾') }]);
  expect(smtp.received[0].headers.has('bcc')).toBe(false);
});

test('without SMTP_URL mail goes to the outbox, and its link to the console and never to a page', async () => {
  const { settings } = await freshDatabase();
  const server = await spawnServer({ ...settings, LOG_LEVEL: 'info' });
  onTestFinished(() => server.kill());
  await new Visitor(server.url).register(ann);

  const visitor = new Visitor(server.url);
  const response = await visitor.post('/reset-password', { email: ann });
  await expect.poll(server.output, patiently).toContain('/update-password?token=');

  const [{ link }] = await readOutbox(settings.DATA_DIR);
  expect(server.output()).toContain(link);
  const seen = [[...response.headers], response.body, (await visitor.follow(response)).body];
  expect(JSON.stringify(seen)).not.toContain(new URL(link).searchParams.get('token'));
});

test.each([
  ['5.1.1 <gone@example.com>: Recipient address rejected: User unknown', true],
  ['5.1.1 <gone@example.com>: Recipient address rejected: User unknown in relay recipient table', true],
  ['<sender@example.com> does not exist', true],
  ['5.1.0 <hello@pets.example.org>: Sender address rejected: User unknown', false],
  ['5.7.1 Service unavailable; client host blocked', false],
  ['Sender verify failed', false],
  ['relay not permitted', false],
])('mail refused with "550 %s" is given up: %s', async (refuseWith, isGivenUp) => {
  const { site, queued } = await siteWithSmtp({ unknownRecipients: [ann], refuseWith });
  await sendMail(site.db, 'en', () => ({ to: ann, subject: 'Hello', text: 'Hello' }));
  await site.worker.drain();
  const [job] = await queued();
  expect([job.last_error, job.failed_at !== null]).toEqual([expect.stringContaining(refuseWith), isGivenUp]);
});

test('List-Unsubscribe stays on one line', async () => {
  const { smtp, site } = await siteWithSmtp();
  const link = `<https://pets.example.org/unsubscribe/${'a'.repeat(32)}/remembrance>`;
  await sendMail(site.db, 'en', () => ({
    to: ann,
    subject: 'Hello',
    text: 'Hello',
    headers: { 'List-Unsubscribe': link },
  }));
  await site.worker.drain();
  expect(smtp.received[0].headerLines.map(({ line }) => line)).toContain(`List-Unsubscribe: ${link}`);
});

test('an invitation, a confirmation and a recovery link that were refused are not shown as sent', async () => {
  const gone = 'gone@example.com';
  const { site } = await siteWithSmtp({ unknownRecipients: [gone] });
  const owner = await site.visitor().register(ann);
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  const sharing = `${(await publish(owner)).path}/sharing`;
  for (const email of [gone, 'bo@example.com'])
    await owner.post(sharing, { intent: 'email', kind: 'family', email });
  const mistyped = await site.visitor().register(gone);
  const guest = await site.visitor().continueAsGuest();
  await guest.post('/recovery-link', { intent: 'email', email: gone });
  await site.worker.drain();

  expect((await owner.get(sharing)).text).toMatch(
    /Not delivered to gone@example.com.*Sent to bo@example.com/,
  );
  expect((await mistyped.get('/account')).text).toContain('Our link was not delivered');
  expect((await guest.get('/dashboard')).text).toContain('The email was not delivered');
});

test('mail that is given up after its last attempt is no longer shown as on its way', async () => {
  const { site } = await siteWithSmtp({ unknownRecipients: [ann], refuseWith: '5.7.1 Blocked' });
  const delivery = async () => (await readDeliveries(site.db, ['hello']))('hello');
  await sendMail(site.db, 'en', () => ({ to: ann, subject: 'Hello', text: 'Hello' }), 'hello');
  await site.worker.drain();
  expect(await delivery()).toBe('sending');

  await site.db
    .updateTable('jobs')
    .set({ attempts: 1000, run_at: '2020-01-01T00:00:00.000Z' })
    .where('kind', '=', 'send-mail')
    .execute();
  await site.worker.drain();
  expect(await delivery()).toBe('refused');
});

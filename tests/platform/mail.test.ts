import { expect, onTestFinished, test } from 'vitest';
import { sendMail } from '~/platform/mail/send-mail.server';
import { catchMail, readOutbox } from '../support/mail';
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
  await sendMail(site.db, { to: ann, subject: 'Hello', text: 'Hello' });
  await site.worker.drain();
  expect(await queued()).toMatchObject([{ last_error: expect.stringContaining('ECONNREFUSED') }]);

  await smtp.start();
  await expect.poll(queued, patiently).toEqual([]);
  expect(smtp.received).toHaveLength(1);
});

test('mail to an unknown mailbox is given up, and holds up no other mail', async () => {
  const { smtp, site, queued } = await siteWithSmtp({ unknownRecipients: ['gone@example.com'] });
  for (const to of ['gone@example.com', ann])
    await sendMail(site.db, { to, subject: 'Hello', text: 'Hello' });
  await site.worker.drain();

  expect(smtp.received).toMatchObject([{ to: ann }]);
  expect(await queued()).toMatchObject([{ failed_at: expect.any(String) }]);
});

test('a line break in a subject adds no header and no recipient', async () => {
  const { smtp, site } = await siteWithSmtp();
  await sendMail(site.db, { to: ann, subject: 'ポチ\r\nBcc: ben@example.com', text: 'Zoë 🐾' });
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

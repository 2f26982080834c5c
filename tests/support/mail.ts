import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback that keeps what it is sent. It can go away and come back on the same port. */
export async function catchMail({ unknownRecipients = [], refuseWith = 'No such mailbox' } = {}) {
  const received = [];
  let server;
  let port = 0;

  async function start() {
    server = new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 100,
      onRcptTo({ address }, _session, done) {
        const refusal = Object.assign(new Error(refuseWith), { responseCode: 550 });
        done(unknownRecipients.includes(address) ? refusal : undefined);
      },
      onData(stream, { envelope }, done) {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        readMail(stream).then((mail) => {
          received.push({ ...mail, recipients });
          done();
        }, done);
      },
    });
    await new Promise((resolve, reject) => server.on('error', reject).listen(port, '127.0.0.1', resolve));
    port = server.server.address().port;
  }

  await start();
  return {
    url: `smtp://127.0.0.1:${port}`,
    received,
    start,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}

/** The mail that a site with no SMTP_URL has written, oldest first. */
export async function readOutbox(dataDir) {
  const folder = join(dataDir, 'outbox');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.eml')) : [];
  return Promise.all(names.sort().map((name) => readMail(readFileSync(join(folder, name)))));
}

async function readMail(source) {
  const { to, from, subject, text, html, attachments, headers, headerLines } = await simpleParser(source);
  return {
    to: to.value[0].address,
    from: from.value[0].address,
    senderName: from.value[0].name,
    subject,
    text,
    html,
    attachments,
    headers,
    headerLines,
    link: /^https?:\/\/\S+$/m.exec(text)?.[0],
  };
}

import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '~/platform/database/migrate.server';
import { enqueue } from '~/platform/jobs/job.server';
import { sendMailJob } from '~/platform/mail/send-mail.server';
import { migrations } from '../../migrations';
import { launchServer } from '../support/server-process';
import { freshDatabase } from './fresh-database';

test('a mail that kills the server is given up after five deaths, and the mail behind it is sent', async () => {
  let server;
  let deaths = 0;
  const delivered = new Set();
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      stream.resume();
      const [{ address }] = envelope.rcptTo;
      if (address === 'deadly@example.com') {
        deaths += 1;
        void server.kill().then(start);
      } else {
        delivered.add(address);
        stream.on('end', done);
      }
    },
  });
  // A killed server resets its connection.
  smtp.on('error', () => undefined);
  await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => new Promise((resolve) => smtp.close(resolve)));

  const { settings, connect } = await freshDatabase();
  const db = connect();
  await migrate(db, migrations);
  for (const to of ['deadly@example.com', 'ann@example.com'])
    await enqueue(db, sendMailJob, { to, subject: 'Hello', text: 'Hello' });

  const environment = {
    ...settings,
    // S3 refuses a request from a clock that is far off.
    S3_BUCKET: '',
    S3_ENDPOINT: '',
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
    NODE_OPTIONS: `--import ${new URL('../support/fast-clock.js', import.meta.url)}`,
    FAST_CLOCK_SINCE: String(Date.now()),
  };
  function start() {
    server = launchServer(environment);
    server.ready.catch(() => undefined);
  }
  start();
  onTestFinished(() => server.kill());
  await server.ready;

  const mail = db.selectFrom('jobs').selectAll().where('kind', '=', sendMailJob.kind);
  await expect
    .poll(() => mail.execute(), { timeout: 300_000 })
    .toMatchObject([{ payload: expect.stringContaining('deadly@'), failed_at: expect.any(String) }]);
  expect([deaths, [...delivered]]).toEqual([5, ['ann@example.com']]);
  expect((await fetch(`${await server.ready}/healthz`)).status).toBe(200);
});

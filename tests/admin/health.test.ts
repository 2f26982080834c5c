import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { catchMail } from '../support/mail';
import { addPhoto, publish, rowsOf } from '../support/memorials';
import { act, makeOperator } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

test('failed mail shows its recipient and reason but never its body, and can be retried or discarded', async () => {
  const unknownRecipients = ['ann@example.com', 'bob@example.com'];
  const smtp = await catchMail({ unknownRecipients });
  onTestFinished(smtp.stop);
  const site = await startSite({ SMTP_URL: smtp.url, MAIL_FROM: 'hello@pets.example.org' });
  const operator = await makeOperator(site);
  for (const email of unknownRecipients) await site.visitor().register(email);
  await site.worker.drain();

  const { body, text } = await operator.get('/admin/health');
  expect(text).toMatch(/ann@example.com .*No such mailbox/);
  expect(body).not.toMatch(/confirm-email\/[\w-]{32}/);

  const failed = async () => (await rowsOf(site, 'jobs')).filter((job) => job.failed_at);
  const [ann, bob] = (await failed()).sort((a, b) => a.created_at.localeCompare(b.created_at));
  unknownRecipients.length = 0;
  await act(operator, 'retry', ann.id);
  await act(operator, 'discard', bob.id);
  await site.worker.drain();
  expect(smtp.received.map(({ to }) => to)).toEqual([operator.email, 'ann@example.com']);
  expect(await failed()).toEqual([]);
  expect((await operator.get('/admin/log')).text).toMatch(
    /Discarded a send-mail job.*Retried a send-mail job/,
  );
});

test('a failing standing job is shown, and cannot be discarded', async () => {
  const site = await startSite();
  const operator = await makeOperator(site);
  await site.worker.stop();
  await site.db
    .updateTable('jobs')
    .set({ last_error: 'Refused https://example.org/secret' })
    .where('id', '=', 'erase-deleted')
    .execute();
  await act(operator, 'discard', 'erase-deleted');
  expect((await operator.get('/admin/health')).text).toMatch(/erase-deleted Refused \[link\] .*Still trying/);
});

test('the console warns of a backup that is missing, old, failed or cut short', async () => {
  const site = await startSite();
  const operator = await makeOperator(site);
  const after = async (hours, row = {}) => {
    const time = hoursAgo(hours);
    const usual = {
      id: randomUUID(),
      kind: 'command',
      started_at: time,
      alive_until: time,
      finished_at: time,
    };
    await site.db
      .insertInto('backups')
      .values({ ...usual, ...row })
      .execute();
    return (await operator.get('/admin')).text;
  };
  expect((await operator.get('/admin')).text).toContain('no good backup');
  expect(await after(100)).toContain('is 4 days old');
  expect(await after(5, { bytes: 3 * 1024 ** 3, files: 12 })).not.toContain('Backups need attention');
  expect(await after(4, { finished_at: null, alive_until: hoursAgo(-1) })).not.toContain(
    'Backups need attention',
  );
  expect(await after(3, { finished_at: null })).toContain('stopped before it finished');
  expect(await after(2, { error: 'The disk is full.' })).toContain('failed: The disk is full.');
  expect((await operator.get('/admin/health')).text).toContain('3GB in 12 files');
});

test('storage names the largest accounts but not their memorials', async () => {
  const site = await startSite();
  const operator = await makeOperator(site);
  for (const [email, megabytes] of [
    ['small@example.com', 2],
    ['large@example.com', 30],
  ]) {
    const owner = await site.visitor().register(email);
    const { id } = await addPhoto(
      owner,
      await publish(owner, { privacy: 'private' }),
      await jpegPhoto({ width: 40, height: 30 }),
    );
    await site.db
      .updateTable('media')
      .set({ bytes: megabytes * 1024 ** 2 })
      .where('id', '=', id)
      .execute();
  }
  const { text, body } = await operator.get('/admin/health');
  expect(text).toContain('large@example.com 30MB small@example.com 2MB');
  expect(body).not.toContain('Bella');
});

test('the log is paged, newest first', async () => {
  const site = await startSite();
  const operator = await makeOperator(site);
  const rows = Array.from({ length: 25 }, (_, age) => ({
    id: randomUUID(),
    operator: '',
    deed: 'retry',
    subject: `job-${age}`,
    reason: '',
    created_at: hoursAgo(age),
  }));
  await site.db.insertInto('operator_log').values(rows).execute();
  const read = async (query) => (await operator.get(`/admin/log${query}`)).text.match(/job-\d+/g);
  expect([...(await read('?page=x')), ...(await read('?page=2'))]).toEqual(
    rows.map(({ subject }) => subject),
  );
});

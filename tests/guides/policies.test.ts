import { expect, test } from 'vitest';
import { describeKeeping } from '~/features/guides/policies/describe-keeping.server';
import { startSite } from '../support/start-site';

test('the policies cover moderation, logs, storage and backups', async () => {
  const visitor = (await startSite()).visitor();
  const privacy = (await visitor.get('/privacy')).text;
  for (const claim of [
    'nothing from a private one',
    'Our log records each request',
    'Photos, videos and sound are kept',
    'What you remove stays in the backups',
    'not set to make backups on a schedule',
  ])
    expect(privacy).toContain(claim);
  expect(privacy).not.toMatch(/[{}]/);
  expect((await visitor.get('/terms')).text).toMatch(/Report link.*erases nothing.*suspend an account/s);
});

test.each([
  [{}, 'on the disk of this site’s server'],
  [{ S3_BUCKET: 'pets' }, 'in a file storage service (S3)'],
  [{ BACKUP_DIR: 'backups', BACKUP_EVERY_HOURS: 24, BACKUP_KEEP: 14 }, 'in about 14 days'],
  [{ BACKUP_DIR: 'backups', BACKUP_EVERY_HOURS: 6, BACKUP_KEEP: 10 }, 'in about 3 days'],
])('with the settings %j a policy says "%s"', (settings, words) => {
  expect(describeKeeping('{storage} {backups}', settings)).toContain(words);
});

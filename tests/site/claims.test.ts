import { afterAll, beforeAll, expect, test } from 'vitest';
import { fillSiteDetails } from '~/features/site/policies/fill-site-details.server';
import { openSite, startSite } from '../support/start-site';

let site;
beforeAll(async () => {
  site = await openSite();
});
afterAll(() => site.close());

test('the policies cover moderation, logs, storage and backups', async () => {
  const visitor = site.visitor();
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
  expect(fillSiteDetails('{storage} {backups}', settings)).toContain(words);
});

test.each([
  ['/', ['download a copy', 'any co-owner you invite']],
  ['/how-it-works', ['Can I keep a copy, or print something?']],
  ['/free-online-pet-memorial', ['A complete copy is yours']],
  ['/memorial-page-privacy', ['look like spam', 'confirm its email', 'can also report']],
  ['/pet-anniversary', ['in your calendar']],
])('%s mentions what the product does about its subject', async (path, claims) => {
  const { text } = await site.visitor().get(path);
  for (const claim of claims) expect(text).toContain(claim);
});

test('the page for practices says when sign-up is closed or approval is needed, and only then', async () => {
  const strict = await startSite({ SIGN_UP: 'closed', PRACTICE_APPROVAL: 'required' });
  const barriers = async (one) =>
    (await one.visitor().get('/for-practices')).text.match(
      /not taking new accounts|approve each new practice/g,
    );
  expect([await barriers(site), (await barriers(strict)).length]).toEqual([null, 2]);
});

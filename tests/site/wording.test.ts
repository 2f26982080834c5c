import { expect, test } from 'vitest';
import { readMarkdownPage } from '~/features/site/guides/markdown.server';
import { readOutbox } from '../support/mail';
import { startSite } from '../support/start-site';
import { indexedPaths } from './pages';

test('no page offers a guest’s way in while sign-up is closed, says "Log in", or stumbles over a name with "The"', async () => {
  const site = await startSite({ SIGN_UP: 'closed', SITE_NAME: 'The Paw Garden' });
  for (const path of [...indexedPaths, '/login']) {
    const { status, body } = await site.visitor().get(path);
    expect(
      [status, body.match(/Continue without an account|\bLog (in|out)\b|\b(an?|free|your|the) The Paw/gi)],
      path,
    ).toEqual([200, null]);
  }
  expect((await site.visitor().get('/pet-cremation-memorial')).text).toContain('A Paw Garden page is free');
});

test('mail leaves out the "The" after "your"', async () => {
  const site = await startSite({ SITE_NAME: 'The Paw Garden' });
  const { email } = await site.visitor().register();
  await site.visitor().post('/reset-password', { email });
  await site.worker.drain();
  expect(await readOutbox(site.settings.DATA_DIR)).toMatchObject([
    { subject: 'Reset your Paw Garden password' },
  ]);
});

test('a sample leads someone who is signed in to the wizard', async () => {
  const site = await startSite();
  const target = async (person) =>
    /href="([^"]+)"[^>]*>Create Your Own Memorial/.exec(
      (await person.get('/sample-memorial/sample-max')).body,
    )[1];
  expect([await target(site.visitor()), await target(await site.visitor().register())]).toEqual([
    '/register',
    '/create',
  ]);
});

test('each heading of a policy has an id of its own', () => {
  const { html } = readMarkdownPage('# Terms\n\n## What *we* keep\n\n## What we keep\n\n### Main');
  expect(html.match(/<h\d[^>]*>/g)).toEqual([
    '<h2 id="what-we-keep">',
    '<h2 id="what-we-keep-1">',
    '<h3 id="main-1">',
  ]);
  expect(html).toContain('What <em>we</em> keep');
});

import { expect, test } from 'vitest';
import { edit, noticeFor, publish, revisionOf, rowsOf, wizardForm } from '../support/memorials';
import { startSite } from '../support/start-site';

async function withMemorial() {
  const site = await startSite();
  const owner = await site.visitor().register();
  return { site, owner, memorial: await publish(owner, { customUrl: 'bella', tribute: 'First words.' }) };
}

test('an edit saves every field', async () => {
  const { site, owner, memorial } = await withMemorial();
  const answer = await edit(owner, memorial, {
    petName: 'Max',
    petType: 'Cat',
    birthDate: '2011',
    passingDate: 'Jan 5, 2020',
    tribute: 'One line.\r\nAnother.',
    theme: 'night',
    privacy: 'unlisted',
    customUrl: 'Dear Max',
  });
  expect(answer.location).toBe('/memorial/dear-max');
  expect(await rowsOf(site, 'memorials')).toMatchObject([
    {
      name: 'Max',
      species: 'cat',
      birth_date: '2011',
      death_date: '2020-01-05',
      tribute: 'One line.\nAnother.',
      theme: 'night',
      privacy: 'unlisted',
    },
  ]);
});

test('a save from a stale tab warns, shows both versions, and overwrites only when asked', async () => {
  const { owner, memorial } = await withMemorial();
  const stale = { revision: await revisionOf(owner, memorial), tribute: 'Older tab.' };
  await edit(owner, memorial, { tribute: 'Newer tab.' });

  const warning = await owner.post(`${memorial.path}/edit`, stale);
  expect(warning.status).toBe(409);
  for (const words of ['changed somewhere else', 'Older tab.', 'Newer tab.'])
    expect(warning.text).toContain(words);
  expect((await owner.get(memorial.path)).text).toContain('Newer tab.');

  await owner.post(`${memorial.path}/edit`, { ...stale, overwrite: await revisionOf(owner, memorial) });
  expect((await owner.get(memorial.path)).text).toContain('Older tab.');
});

test('of two different saves at once, one is saved and the other is warned', async () => {
  const { owner, memorial } = await withMemorial();
  const answers = await Promise.all(
    ['One.', 'Two.'].map((tribute) => owner.post(`${memorial.path}/edit`, { revision: '1', tribute })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([302, 409]);
});

test.each([
  ['new words', { tribute: 'New words.' }],
  ['retired links', { privacy: 'unlisted', customUrl: 'bella', retireOldLinks: 'on' }],
])('the same save with %s sent twice is no conflict', async (_change, fields) => {
  const { owner, memorial } = await withMemorial();
  const first = await owner.post(`${memorial.path}/edit`, { revision: '1', ...fields });
  const second = await owner.post(`${memorial.path}/edit`, { revision: '1', ...fields });
  expect([second.status, second.location]).toEqual([302, first.location]);
});

test('a stale tab that asks to retire links is not taken for a repeat when they were not retired', async () => {
  const { site, owner, memorial } = await withMemorial();
  await edit(owner, memorial, { privacy: 'unlisted' });
  const stale = { revision: '1', privacy: 'unlisted', customUrl: 'bella', retireOldLinks: 'on' };
  expect((await owner.post(`${memorial.path}/edit`, stale)).location).toMatch(/^\/memorial\/bella-\w{10}$/);
  expect((await site.visitor().get('/memorial/bella')).location).toBe('/');
});

test('an old URL redirects with 302, and its own memorial can take it back', async () => {
  const { site, owner, memorial } = await withMemorial();
  await edit(owner, memorial, { customUrl: 'sweet-bella' });
  expect(await site.visitor().get('/memorial/bella')).toMatchObject({
    status: 302,
    location: '/memorial/sweet-bella',
  });
  await edit(owner, memorial, { customUrl: 'bella' });
  expect(await site.visitor().get('/memorial/sweet-bella')).toMatchObject({
    status: 302,
    location: '/memorial/bella',
  });
});

test.each([
  ['old', { customUrl: 'sweet-bella' }],
  ['retired', { privacy: 'unlisted', retireOldLinks: 'on' }],
])('a URL that is %s is never given to anyone else', async (_kind, change) => {
  const { site, owner, memorial } = await withMemorial();
  await edit(owner, memorial, change);

  const rival = await site.visitor().register();
  expect((await rival.get('/custom-url?url=bella')).json()).toEqual({ free: false });
  expect((await rival.post('/create', wizardForm({ intent: 'publish', customUrl: 'bella' }))).status).toBe(
    409,
  );
  const refused = await edit(rival, await publish(rival), { customUrl: 'bella' });
  expect(refused.status).toBe(409);
  expect(refused.text).toContain('already taken');
});

test('a retired URL leads nowhere, and does not give away the new one', async () => {
  const { site, owner, memorial } = await withMemorial();
  const { location } = await edit(owner, memorial, { privacy: 'unlisted', retireOldLinks: 'on' });
  const visitor = site.visitor();
  expect((await visitor.get(location)).status).toBe(200);
  expect((await visitor.get('/memorial/bella')).location).toBe('/');
  expect(noticeFor(visitor)).toBe('Memorial Not Found');
});

test('the edit form asks a visitor to sign in, and tells another user that it is not theirs', async () => {
  const { site } = await withMemorial();
  const visitor = site.visitor();
  const toLogin = await visitor.get('/memorial/bella/edit');
  expect(decodeURIComponent(toLogin.location)).toBe('/login?returnTo=/memorial/bella/edit');
  expect(noticeFor(visitor)).toBe('Authentication Required');

  await visitor.register();
  expect((await visitor.get('/memorial/bella/edit')).location).toBe('/memorial/bella');
  expect(noticeFor(visitor)).toBe('Unauthorized');
  expect((await visitor.get('/memorial/nobody/edit')).location).toBe('/');
  expect(noticeFor(visitor)).toBe('Memorial Not Found');
});

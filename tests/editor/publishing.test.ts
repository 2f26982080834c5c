import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { edit, publish, rowsOf, saveDraft, wizardForm } from '../support/memorials';
import { startSite } from '../support/start-site';

async function withOwner() {
  const site = await startSite();
  return { site, owner: await site.visitor().register() };
}

test.each([
  ['Zoë', 'zoe'],
  ['Мурзик', 'murzik'],
  ['ポチ', 'pochi'],
  ['🐾', 'in-memory'],
])('a pet named %s is published at /memorial/%s', async (petName, url) => {
  const { site, owner } = await withOwner();
  await publish(owner, { petName });
  const page = await site.visitor().get(`/memorial/${url}`);
  expect(page.status).toBe(200);
  expect(/<h1.*?<\/h1>/s.exec(page.body)[0]).toContain(petName);
});

test('a second pet of the same name is given the year, and an unlisted one a random ending', async () => {
  const { site, owner } = await withOwner();
  await publish(owner);
  await publish(owner, { passingDate: 'March 2024' });
  await publish(owner, { privacy: 'unlisted' });
  const urls = (await rowsOf(site, 'memorials')).map((row) => row.custom_url);
  expect(urls).toHaveLength(3);
  expect(urls).toEqual(
    expect.arrayContaining(['bella', 'bella-2024', expect.stringMatching(/^bella-\w{10}$/)]),
  );
});

test.each([
  ['a chosen URL', { customUrl: 'our-bella' }],
  ['a suggested URL', {}],
  ['a random URL', { privacy: 'unlisted' }],
])(
  'Publish sent several times at once, and once more later, makes one memorial with %s',
  async (_url, fields) => {
    const { site, owner } = await withOwner();
    const form = wizardForm({ intent: 'publish', ...fields });
    const answers = await Promise.all([1, 2, 3, 4].map(() => owner.post('/create', form)));
    answers.push(await owner.post('/create', form));

    expect(answers.map(({ location }) => location)).toEqual(Array(5).fill(`/memorial/${form.draft}`));
    expect(await rowsOf(site, 'memorials')).toHaveLength(1);
    expect(await rowsOf(site, 'memorial_urls')).toHaveLength(1);
    expect(await rowsOf(site, 'drafts')).toEqual([]);
  },
);

test('publishing other words from an old tab keeps both versions', async () => {
  const { owner } = await withOwner();
  const { id, path } = await publish(owner, { tribute: 'First words.' });
  const late = await owner.post(
    '/create',
    wizardForm({ intent: 'publish', draft: id, tribute: 'Later words.' }),
  );
  expect(late.status).toBe(409);
  expect(late.text).toContain('This memorial is already published');
  expect(late.text).toContain('Later words.');
  expect((await owner.get(path)).text).toContain('First words.');
});

test('two people racing for a URL get one memorial and one clear message', async () => {
  const { site, owner } = await withOwner();
  const rivals = [owner, await site.visitor().register()];
  const answers = await Promise.all(
    rivals.map((rival) =>
      rival.post(
        '/create',
        wizardForm({ intent: 'publish', customUrl: 'bella', tribute: 'Our sweet girl.' }),
      ),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([302, 409]);

  const loser = answers.findIndex(({ status }) => status === 409);
  expect(answers[loser].text).toMatch(/already (taken|in use)/);
  expect((await rowsOf(site, 'memorials')).filter((row) => row.published_at)).toHaveLength(1);
  expect((await rivals[loser].get('/create')).text).toContain('Our sweet girl.');
});

const suggested = { customUrl: 'bella', suggestedUrl: 'bella', suggestedFor: 'plain:Bella' };

test.each([
  ['was still to be suggested', {}],
  ['had been suggested to them all', suggested],
])('people who publish a Bella at once each get a URL, if it %s', async (_how, fields) => {
  const site = await startSite();
  const owners = [];
  while (owners.length < 4) owners.push(await site.visitor().register());
  const forms = owners.map(() => wizardForm({ intent: 'publish', passingDate: '2024', ...fields }));
  const sendAll = () => Promise.all(owners.map((owner, index) => owner.post('/create', forms[index])));

  for (const answers of [await sendAll(), await sendAll()])
    expect(answers.map(({ location }) => location)).toEqual(forms.map(({ draft }) => `/memorial/${draft}`));
  expect((await rowsOf(site, 'memorials')).map((row) => row.custom_url).sort()).toEqual([
    'bella',
    'bella-2024',
    'bella-2024-2',
    'bella-2024-3',
  ]);
});

test('without scripts, Next replaces a suggestion that has been taken', async () => {
  const { owner } = await withOwner();
  await publish(owner);
  const form = wizardForm({ step: '4', goTo: '5', passingDate: '2024', ...suggested });
  const { location } = await owner.post('/create', form);
  expect((await owner.get(location)).text).toContain('/memorial/bella-2024');
});

test('a URL shaped like an ID is refused by the wizard, the edit form and the check', async () => {
  const { site, owner } = await withOwner();
  const memorial = await publish(owner);
  for (const customUrl of [memorial.id, randomUUID().toUpperCase()]) {
    for (const answer of [
      await owner.post('/create', wizardForm({ intent: 'publish', customUrl })),
      await edit(owner, memorial, { customUrl }),
    ]) {
      expect(answer.status).toBe(422);
      expect(answer.text).toContain('This URL looks like a memorial’s ID');
    }
    expect((await owner.get(`/custom-url?url=${customUrl}`)).json()).toEqual({ free: false });
  }
  expect(await rowsOf(site, 'memorial_urls')).toHaveLength(1);
});

test('a draft saved from a stale tab is not written over the newer one', async () => {
  const { owner } = await withOwner();
  const { id, saveId } = await saveDraft(owner);
  await saveDraft(owner, { draft: id, after: saveId, tribute: 'Newer words.' });
  const stale = wizardForm({ draft: id, after: saveId, tribute: 'Older words.' });
  expect((await owner.post('/create/draft', stale)).json()).toEqual({ outcome: 'stale' });
  expect((await owner.get('/create')).text).toContain('Newer words.');
});

test('a wizard form sent after the sign-in ended comes back with its words', async () => {
  const site = await startSite();
  const answer = await site
    .visitor()
    .post('/create', wizardForm({ intent: 'publish', tribute: 'Kept words.' }));
  expect(answer.status).toBe(401);
  expect(answer.text).toContain('Kept words.');
  expect(await rowsOf(site, 'memorials')).toEqual([]);
});

test("a link to someone else's draft opens a new one, however it is capitalized", async () => {
  const { site, owner } = await withOwner();
  const { id } = await saveDraft(owner);
  const stranger = await site.visitor().register();
  for (const wanted of [id, id.toUpperCase()]) {
    const page = await stranger.get(`/create?draft=${wanted}`);
    expect(/name="draft" value="([\w-]{36})"/.exec(page.body)[1]).not.toBe(id);
  }
});

test('discarding a draft several times at once discards it without an error', async () => {
  const { site, owner } = await withOwner();
  const { id } = await saveDraft(owner);
  const answers = await Promise.all(
    [1, 2, 3, 4].map(() => owner.post('/create', { intent: 'reset', draft: id })),
  );
  expect(answers.map(({ status }) => status)).toEqual([302, 302, 302, 302]);
  expect(await rowsOf(site, 'memorials')).toEqual([]);
});

import { expect, test } from 'vitest';
import { siteWithMail } from '../accounts/guests/steps';
import { letIn, setPagePassword } from '../support/family';
import { publish, rowsOf, scripted, wizardForm } from '../support/memorials';
import { accountOf } from '../support/operators';
import { startSite } from '../support/start-site';
import { withMemorial } from '../tributes/live/watch';

const linkOf = async (person, { path }) =>
  new URL((await person.post(`${path}/send`, { intent: 'link' }, scripted)).json().link).pathname;

test('each owner sends one link, again and again until it is revoked, and it says who asked', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted', firstName: 'June Okafor' });
  const sister = await letIn(owner, memorial, 'co-owner', await site.visitor().register());
  const [hers, again, sisters] = await Promise.all(
    [owner, owner, sister].map((person) => linkOf(person, memorial)),
  );
  expect([again === hers, sisters === hers]).toEqual([true, false]);
  expect(JSON.stringify(await rowsOf(site, 'invitations'))).not.toContain(hers.slice(8));

  const [aunt, cousin] = [site.visitor(), site.visitor()];
  expect((await aunt.follow(aunt.get(hers))).text).toContain(
    'June asked for your memories Write Photos Voice Video',
  );
  expect((await cousin.follow(cousin.get(sisters))).text).toContain('Bella’s family asked for your memories');
  for (const name of [{ firstName: 'Mea' }, { firstName: 'Mae', corrected: 'Mea' }, { firstName: 'Stale' }])
    await sister.post(`${memorial.path}/send`, { intent: 'done', ...name });
  expect((await cousin.get(memorial.path)).text).toContain('Mae asked');
  expect((await site.visitor().get(memorial.path)).text).toMatch(/^(?!.*asked for).*Share a memory/);
  for (const person of [aunt, sister]) expect((await person.get(memorial.path)).body).not.toContain(hers);

  const { id: coOwnerId } = await accountOf(site, sister);
  const { id } = (await rowsOf(site, 'invitations')).find(
    (row) => row.kind === 'family' && row.created_by !== coOwnerId,
  );
  await owner.post(`${memorial.path}/sharing`, { intent: 'label', kind: 'family', id, label: 'The cousins' });
  expect((await owner.get(`${memorial.path}/sharing`)).text).toContain(
    'The cousins The link in “Send to family”',
  );
  await owner.post(`${memorial.path}/sharing`, { intent: 'revoke', id });
  await owner.post(`${memorial.path}/sharing`, { intent: 'remove-co-owner', id: coOwnerId });
  for (const dead of [hers, sisters]) expect((await site.visitor().get(dead)).status).toBe(410);
  expect((await site.visitor().get(await linkOf(owner, memorial))).location).toBe(memorial.path);
});

test("a co-owner's link ends with their account", async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const sister = await letIn(owner, memorial, 'co-owner', await site.visitor().register());
  const link = await linkOf(sister, memorial);
  await sister.post('/account', { intent: 'delete', understood: 'on', currentPassword: sister.password });
  expect((await site.visitor().get(link)).status).toBe(410);
});

test("a messenger that opens the link gets the pet's card, wherever the page has one", async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const link = await linkOf(owner, memorial);
  const preview = async () => (await fetch(site.url + link)).text();
  const [, card] = /property="og:image" content="([^"]*share-card[^"]*)"/.exec(await preview());
  expect((await fetch(card)).headers.get('content-type')).toBe('image/jpeg');
  await setPagePassword(owner, memorial, 'biscuits');
  expect(await preview()).not.toMatch(/Bella|share-card/);
});

test('a new private page explains, and becomes unlisted at an address that is hard to guess', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  const form = wizardForm({ intent: 'publish', privacy: 'private' });
  const page = await guest.follow(guest.post('/create', form));
  expect(page.text).toMatch(
    /Bella’s page is ready This page is private.*Make it Unlisted.*Email me a recovery link/,
  );
  expect(page.body).toMatch(/<input(?=[^>]*name="retireOldLinks")(?=[^>]*checked)/);

  const path = `/memorial/${form.draft}`;
  const unlisted = await guest.follow(guest.post(`${path}/send`, { intent: 'unlist', retireOldLinks: 'on' }));
  expect(unlisted.text).toContain('Would you add a photo or a story?');
  expect(await rowsOf(site, 'memorials')).toMatchObject([
    { privacy: 'unlisted', custom_url: expect.stringMatching(/^bella-\w{10}$/) },
  ]);

  const sent = await guest.post(`${path}/sharing`, { intent: 'send', message: 'Come & see' });
  expect(sent.body).toMatch(/href="https:\/\/wa\.me\/\?text=Come%20%26%20see%0Ahttp[^"]*invite/);
  expect((await guest.get(path)).text).not.toMatch(/page is ready|Email me a way/);
});

test('an invitation names its sender and the pet, carries a note with no link, and says what to add', async () => {
  const { site, mailTo } = await siteWithMail();
  const owner = await site.visitor().register();
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  const { path } = await publish(owner, { privacy: 'unlisted' });
  const invite = (more) =>
    owner.post(`${path}/sharing`, { intent: 'email', kind: 'family', email: 'jo@example.com', ...more });
  expect((await invite({ note: 'Buy at pills.example today' })).text).toMatch(
    /Buy at pills\.example today.*take out “pills\.example”/,
  );
  await invite({});
  await invite({ note: 'She adored you. Please come.', firstName: 'June' });

  const [nameless, named] = await mailTo('jo@example.com');
  expect(nameless.text).toContain('Bella’s family has made a memorial');
  expect(named.subject).toBe('June asked for your memories of Bella');
  for (const twin of [named.text, named.html])
    expect(twin).toMatch(
      /June has made a memorial page for Bella.*She adored you\. Please come\..*record your voice/s,
    );
});

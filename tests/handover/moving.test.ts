import { expect, test } from 'vitest';
import { deleteMemorial } from '~/features/editor/delete/delete-memorial.server';
import { eraseCalendar } from '~/features/journal/good-days/erase-calendar.server';
import { saveGoodDays } from '~/features/journal/good-days/saving/save-good-days.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { saveReminders } from '~/features/notifications/reminders/reminders.server';
import { submitGiving } from '~/features/sharing/handover/giving/submit-giving.server';
import { invite } from '~/features/sharing/invitations/invite.server';
import { changePrivacy } from '~/features/sharing/privacy/change-privacy.server';
import { CookieJar } from '~/platform/http/cookie-jar.server';
import { readPage } from '../site/pages';
import { letIn, makeLink, setPagePassword, unlock } from '../support/family';
import { acceptHandover, offerPage } from '../support/handovers';
import { writeLetter } from '../support/letters';
import { addPhoto, edit, publish, rowsOf, shareMemory, upload } from '../support/memorials';
import { accountOf } from '../support/operators';
import { stopTheCachesClock } from '../support/page-cache';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';
import { watch } from '../tributes/live/watch';

async function setUp(fields = {}, settings = {}) {
  const site = await startSite(settings);
  const giver = await site.visitor().continueAsGuest();
  const memorial = await publish(giver, { privacy: 'unlisted', ...fields });
  const { url } = await offerPage(site, giver, memorial, { note: 'Thinking of you.' });
  const { owner_id: giverId } = (await rowsOf(site, 'memorials'))[0];
  return { site, giver, giverId, memorial, url };
}

const canEdit = async (person, { path }) => (await person.get(`${path}/edit`)).status === 200;
const deleteAccount = async (person) =>
  expect(
    (await person.post('/account', { intent: 'delete', understood: 'on', currentPassword: person.password }))
      .status,
  ).toBe(302);

test('of people who race, one owns the page, and the others are left as they were', async () => {
  const { site, memorial, url } = await setUp();
  const racers = Array.from({ length: 6 }, () => site.visitor());
  for (const racer of racers) await racer.get(url);
  await Promise.all(racers.map((racer) => racer.follow(racer.post(url))));
  expect((await Promise.all(racers.map((racer) => canEdit(racer, memorial)))).filter(Boolean)).toHaveLength(
    1,
  );
  expect(await rowsOf(site, 'users')).toHaveLength(2);
  expect(await rowsOf(site, 'memories')).toHaveLength(1);
});

test('with no session, a second tap or a lost answer still ends as the owner, until they sign out', async () => {
  const { site, memorial, url } = await setUp();
  const family = site.visitor();
  await family.get(url);
  const sameBrowser = () => Object.assign(site.visitor(), { cookies: new Map(family.cookies) });
  // A browser may keep the cookies of either tap's answer, or of neither.
  const taps = [sameBrowser(), sameBrowser()];
  for (const page of await Promise.all(taps.map((tap) => tap.follow(tap.post(url)))))
    expect(page.text).toContain('is yours now');
  expect((await family.get(url)).location).toBe(memorial.path);
  for (const browser of [...taps, family]) expect(await canEdit(browser, memorial)).toBe(true);
  expect(await rowsOf(site, 'users')).toHaveLength(2);

  await family.post('/logout', { warned: 'on' });
  expect((await family.get(url)).status).toBe(410);
});

test('every earlier way in ends, and stays ended once the family shares the page', async () => {
  const { site, giver, giverId, memorial, url } = await setUp({ customUrl: 'bella-for-friends' });
  const coOwner = await letIn(giver, memorial, 'co-owner', await site.visitor().continueAsGuest());
  const aunt = await letIn(giver, memorial, 'family', site.visitor());
  const unused = await makeLink(giver, memorial, 'co-owner');
  await setPagePassword(giver, memorial, 'open sesame');
  await unlock(aunt, memorial, 'open sesame');
  const row = {
    memorial_id: memorial.id,
    phase: 'memorial',
    heard_until: '',
    is_family: 0,
    writer: 'browser:a',
  };
  await site.db
    .insertInto('followers')
    .values({ ...row, id: 'f', email: 'a@example.com', url: memorial.id })
    .execute();
  await site.db
    .insertInto('reminders')
    .values({ user_id: giverId, memorial_id: memorial.id, birthday: 1, anniversary: 1, time_zone: 'UTC' })
    .execute();
  const streams = [await watch(giver, memorial), await watch(aunt, memorial)];

  const family = await acceptHandover(site.visitor(), url);
  for (const stream of streams) await stream.ends();
  for (const person of [giver, coOwner, aunt]) expect((await person.get(memorial.path)).status).toBe(302);
  expect((await aunt.get(unused)).status).toBe(410);
  for (const table of ['co_owners', 'passes', 'followers', 'reminders'])
    expect(await rowsOf(site, table)).toEqual([]);
  expect(await rowsOf(site, 'handovers')).toMatchObject([
    { memorial_id: null, from_name: '', note: '', accepted_pet_name: 'Bella' },
  ]);

  await family.post('/dashboard', { intent: 'privacy', memorial: memorial.id, privacy: 'unlisted' });
  const shared = await aunt.get(memorial.path);
  expect([shared.status, shared.text.includes('Thinking of you')]).toEqual([200, false]);
  expect((await aunt.get('/memorial/bella-for-friends')).location).toBe('/');
});

test('a family is told that the giver could open an unlisted page, and can set a password first', async () => {
  const { site, giver, memorial, url } = await setUp({ privacy: 'private' });
  const warning = 'may still have its permanent address, and could visit';
  const offers = [`${memorial.path}?send`, `${memorial.path}/edit`, '/dashboard'];
  const warnings = (person) =>
    Promise.all(offers.map(async (path) => (await person.get(path)).text.includes(warning)));
  expect(await warnings(giver)).toEqual([false, false, false]);
  const family = await acceptHandover(site.visitor(), url);
  expect(await warnings(family)).toEqual([true, true, true]);

  expect((await family.get(`${memorial.path}/sharing`)).text).toContain('Set password');
  await setPagePassword(family, memorial, 'only for us');
  expect(await warnings(family)).toEqual([false, false, false]);
  await family.post(`${memorial.path}/send`, { intent: 'unlist' });
  expect((await giver.get(memorial.path)).location).toContain('/unlock');
});

test.each([
  ['private', false],
  ['public', true],
])('sending a page that was %s warns of old links only if it has any', async (privacy, hasAny) => {
  const { site, memorial, url } = await setUp({ privacy, customUrl: 'biscuit' });
  const family = await acceptHandover(site.visitor(), url);
  const sheet = readPage((await family.get(`${memorial.path}?send`)).body);
  expect(sheet.text.includes('old links')).toBe(hasAny);
  expect(sheet.text.includes('guesses an address such as /memorial/biscuit')).toBe(hasAny);

  const [retireOldLinks] = sheet.values('[name=retireOldLinks][checked]', 'name');
  await family.post(`${memorial.path}/send`, { intent: 'unlist', ...(retireOldLinks && { retireOldLinks }) });
  expect((await site.visitor().get(memorial.path)).status).toBe(200);
  expect((await site.visitor().get('/memorial/biscuit')).location).toBe('/');
});

test('the note offers no reply, since its writer would never get one', async () => {
  const { site, memorial, url } = await setUp();
  const family = await acceptHandover(site.visitor(), url);
  await shareMemory(family, memorial, 'She met me at the gate.');
  const cards = readPage((await family.get(memorial.path)).body).texts('article[id^=memory-]');
  expect(cards).toEqual([
    expect.stringMatching(/at the gate.*Reply/),
    expect.stringMatching(/Thinking of you(?!.*Reply).*Heart(?!.*Reply)/),
  ]);
});

test('kept sharing outlasts the giver, with the new byline at once and none of the note', async () => {
  stopTheCachesClock();
  const { site, giver, giverId, memorial, url } = await setUp({ privacy: 'public', customUrl: 'bella' });
  await site.db.updateTable('users').set({ name: 'Giverly' }).where('id', '=', giverId).execute();
  const coOwner = await letIn(giver, memorial, 'co-owner', await site.visitor().continueAsGuest());
  const aunt = await letIn(giver, memorial, 'family', site.visitor());
  const wayBack = await makeLink(giver, memorial, 'co-owner');
  expect((await site.visitor().get('/memorial/bella')).text).toContain('Made by Giverly');

  const family = await acceptHandover(site.visitor(), url, { keepSharing: true });
  const page = await site.visitor().get('/memorial/bella');
  expect([page.status, /Giverly|Thinking of you/.test(page.body)]).toEqual([200, false]);
  await giver.post(wayBack);
  expect([await canEdit(giver, memorial), await canEdit(coOwner, memorial)]).toEqual([false, true]);

  await deleteAccount(giver);
  expect((await shareMemory(aunt, memorial, 'Still welcome')).status).toBe('approved');
  expect((await family.follow(family.get(url))).text).toContain('Thinking of you');
  expect((await site.visitor().get(url)).text).toMatch(
    /has been accepted.*same browser.*recovery link.*Email me a recovery link/,
  );
});

test('a giver who is kept can edit but not give it away, and a second family starts with no credit shown', async () => {
  const { site, giver, giverId, memorial, url } = await setUp({ privacy: 'public', customUrl: 'bella' });
  const practice = { id: giverId, name: 'Vets', contact: '', wording: '', created_at: '' };
  const family = await acceptHandover(site.visitor(), url, { keepGiver: true });
  expect(
    (await edit(giver, memorial, { petName: 'Belle', privacy: 'private', customUrl: 'bella' })).status,
  ).toBe(302);
  expect((await giver.get(`${memorial.path}/hand-over`)).status).toBe(302);
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ name: 'Belle' }]);

  await site.db.insertInto('practices').values(practice).execute();
  await site.db
    .insertInto('practice_credits')
    .values({ memorial_id: memorial.id, practice_id: giverId, is_shown: 1, on_wall_since: '2024' })
    .execute();
  await acceptHandover(site.visitor(), (await offerPage(site, family, memorial)).url);
  expect(await rowsOf(site, 'practice_credits')).toMatchObject([{ is_shown: 0, on_wall_since: null }]);
  expect([await canEdit(giver, memorial), await canEdit(family, memorial)]).toEqual([false, false]);
});

test('a request that was let in before the handover changes nothing, unlike one from a guest who signed up', async () => {
  const { site, giver, giverId, memorial, url } = await setUp();
  const ctx = {
    ...site.platform,
    account: { id: giverId },
    cookies: new CookieJar(null, false),
    clientIp: '',
  };
  const { grant } = await authorize(ctx, memorial.id, 'own');
  const makePublic = () => changePrivacy(ctx, grant, { privacy: 'public' });
  await giver.register();
  expect(await makePublic()).toBe('saved');

  await acceptHandover(site.visitor(), url);
  ctx.account = await accountOf(site, giver);
  expect(await rowsOf(site, 'handovers')).toMatchObject([{ giver_id: ctx.account.id }]);
  for (const request of [
    makePublic,
    () => deleteMemorial(ctx, grant),
    () => saveGoodDays(ctx, grant, new URLSearchParams({ timeZone: 'UTC', newThing: 'A walk' })),
    () => eraseCalendar(ctx, grant, 'any'),
    () => saveReminders(ctx, grant, new URLSearchParams({ timeZone: 'UTC', birthday: 'on' })),
    () => invite(ctx, grant, 'co-owner', { email: null, label: '', note: '' }),
    () => submitGiving(ctx, grant, new URLSearchParams({ intent: 'make' })),
  ])
    await expect(request()).rejects.toMatchObject({ status: 404 });
  expect(await rowsOf(site, 'memorials')).toMatchObject([
    { privacy: 'private', deleted_at: null, custom_url: expect.any(String) },
  ]);
});

test('it is accepted with no room and sign-up closed, and the giver’s letters stay the giver’s', async () => {
  const site = await startSite({ GUEST_STORAGE_MB: '1' });
  const giver = await site.visitor().register();
  const memorial = await publish(giver);
  await addPhoto(giver, memorial, await jpegPhoto());
  await site.db.updateTable('media').set({ bytes: 5_000_000 }).execute();
  const letter = await writeLetter(giver, memorial, 'Only for you, Bella.');
  const { url } = await offerPage(site, giver, memorial);
  site.platform.config.SIGN_UP = 'closed';
  expect((await site.visitor().post('/guest')).status).toBe(403);

  const family = await acceptHandover(site.visitor(), url);
  expect((await edit(family, memorial, { petName: 'Belle' })).status).toBe(302);
  expect((await family.get(`${memorial.path}/copy`)).status).toBe(200);
  const [{ refusal }] = await upload(family, memorial, { 'more.jpg': await jpegPhoto({ color: 'red' }) });
  expect(refusal.description).toContain('Everything already here is safe');
  expect((await family.get(`/letters/${letter}`)).status).toBe(404);

  await deleteAccount(family);
  expect(await rowsOf(site, 'memorials')).toEqual([]);
  expect((await giver.get('/letters')).text).toContain('Only for you, Bella.');
});

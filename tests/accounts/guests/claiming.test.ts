import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { letIn } from '../../support/family';
import { publish, rowsOf, saveDraft, shareMemory, sharePhotos } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { startSite } from '../../support/start-site';
import { isSignedIn, newPassword, recoveryLinkOn, siteWithMail } from './steps';

const email = 'ann@example.com';
const password = 'a long walk home';
const longAgo = '2020-01-01T00:00:00.000Z';

async function ownerOf(site, { id }) {
  return (await rowsOf(site, 'memorials')).find((row) => row.id === id).owner_id;
}

function coOwn(site, { id }, userId) {
  return site.db
    .insertInto('co_owners')
    .values({ memorial_id: id, user_id: userId, created_at: longAgo })
    .execute();
}

const ways = {
  'signing up': ({ guest }) => guest.post('/register', { email, ...newPassword(password) }),
  async 'logging in'({ site, guest }) {
    await site.visitor().register(email);
    return guest.post('/login', { email, password });
  },
  async 'resetting a password'({ site, guest, mailTo }) {
    await site.visitor().register(email);
    await guest.post('/reset-password', { email });
    return guest.post((await mailTo(email, 'Reset'))[0].link, newPassword('another password'));
  },
};

test.each(Object.keys(ways))('%s moves everything, and retires the link and the sessions', async (way) => {
  const { site, mailTo } = await siteWithMail();
  const guest = await site.visitor().continueAsGuest();
  const own = [await publish(guest), await saveDraft(guest), await publish(guest, { petName: 'Max' })];
  await site.db
    .updateTable('memorials')
    .set({ deleted_at: new Date().toISOString() })
    .where('id', '=', own[2].id)
    .execute();
  const friends = await publish(await site.visitor().register(), { privacy: 'public' });
  await coOwn(site, friends, await ownerOf(site, own[0]));
  await shareMemory(guest, friends, 'She loved the snow.');
  await guest.post('/account', { intent: 'profile', name: 'Ann Lee', contact: '' });
  const link = await recoveryLinkOn(guest);
  const tablet = site.visitor();
  await tablet.post(link);
  for (const page of ['/login', '/register'])
    expect((await guest.get(page)).text).toContain('will move to this account');

  expect((await ways[way]({ site, guest, mailTo })).location).toBe('/dashboard');

  const users = await rowsOf(site, 'users');
  const ann = users.find((user) => user.email === email);
  expect(users.map((user) => user.is_guest)).toEqual([0, 0]);
  expect(ann.name).toBe('Ann Lee');
  for (const memorial of own) expect(await ownerOf(site, memorial)).toBe(ann.id);
  expect(await rowsOf(site, 'co_owners')).toMatchObject([{ user_id: ann.id }]);
  expect(await rowsOf(site, 'memories')).toMatchObject([{ writer: `account:${ann.id}` }]);
  expect((await guest.get('/account')).text).toContain(email);
  expect(await isSignedIn(tablet)).toBe(false);
  expect((await tablet.follow(tablet.post(link))).text).toContain('This recovery link does not work');
});

test('a public page is indexed only once it is claimed', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  const { path } = await publish(guest, { privacy: 'public' });
  expect((await site.visitor().get(path)).body).toContain('noindex');
  await guest.register();
  expect((await site.visitor().get(path)).body).not.toContain('noindex');
});

test('overlapping co-ownerships merge, and a guest’s contact details reach no other page', async () => {
  const site = await startSite();
  const ann = await site.visitor().register(email);
  const guest = await site.visitor().continueAsGuest();
  const [anns, guests, friends] = [
    await publish(ann),
    await publish(guest),
    await publish(await site.visitor().register()),
  ];
  const [annId, guestId] = [await ownerOf(site, anns), await ownerOf(site, guests)];
  for (const [memorial, id] of [
    [anns, guestId],
    [guests, annId],
    [friends, annId],
    [friends, guestId],
  ])
    await coOwn(site, memorial, id);
  await guest.post('/account', { intent: 'profile', name: '', contact: '555-0100' });

  await guest.post('/login', { email, password });
  expect(await rowsOf(site, 'co_owners')).toMatchObject([{ memorial_id: friends.id, user_id: annId }]);
  expect((await ann.get(anns.path)).body).not.toContain('555-0100');
});

test('a wrong password or a move that fails halfway leaves the guest as they were', async () => {
  const site = await startSite({ LOG_LEVEL: 'silent' });
  await site.visitor().register(email);
  const guest = await site.visitor().continueAsGuest();
  const memorial = await publish(guest);
  const [guestId, link] = [await ownerOf(site, memorial), await recoveryLinkOn(guest)];

  expect((await guest.post('/login', { email, password: 'not this one' })).status).toBe(400);
  await sql`alter table co_owners rename to away`.execute(site.db);
  expect((await guest.post('/login', { email, password })).status).toBe(500);
  await sql`alter table away rename to co_owners`.execute(site.db);

  expect([await ownerOf(site, memorial), await recoveryLinkOn(guest)]).toEqual([guestId, link]);
});

test('only a guest with nothing, who has been away for 30 days, is cleared away', async () => {
  const site = await startSite();
  await site.worker.drain();
  const [empty, drafter, writer, coOwner, returning] = await Promise.all(
    Array.from({ length: 5 }, () => site.visitor().continueAsGuest()),
  );
  const member = await site.visitor().register();
  const idOf = async (guest) =>
    (await rowsOf(site, 'sessions')).find(({ token }) =>
      guest.cookies.get('pawlight.session_token').startsWith(token),
    ).user_id;
  const memorial = await publish(await site.visitor().register(), { privacy: 'public' });
  await saveDraft(drafter);
  await shareMemory(writer, memorial, 'A good friend.');
  await coOwn(site, memorial, await idOf(coOwner));
  await site.db.updateTable('users').set({ created_at: longAgo }).execute();
  await site.db
    .updateTable('sessions')
    .set({ updated_at: longAgo })
    .where('user_id', '!=', await idOf(returning))
    .execute();

  await site.db
    .updateTable('jobs')
    .set({ run_at: longAgo })
    .where('kind', '=', 'clear-empty-guests')
    .execute();
  await site.worker.drain();

  expect(await Promise.all([empty, drafter, writer, coOwner, returning, member].map(isSignedIn))).toEqual([
    false,
    true,
    true,
    true,
    true,
    true,
  ]);
});

test('memories and photos that are on their way while the guest signs up are all kept', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  const memorial = await publish(guest, { privacy: 'unlisted' });
  const family = await letIn(guest, memorial, 'family', site.visitor());
  const photos = await Promise.all([20, 21, 22, 23, 24, 25].map((width) => jpegPhoto({ width, height: 20 })));

  // The first photo is held back until the guest is gone.
  const put = site.platform.files.put.bind(site.platform.files);
  const signedUp = guest.register();
  vi.spyOn(site.platform.files, 'put').mockImplementationOnce((...file) => signedUp.then(() => put(...file)));
  await Promise.all([
    signedUp,
    ...photos.map((photo, at) => sharePhotos(family, memorial, `With photo ${at}`, { 'a.jpg': photo })),
    ...photos.map((_, at) => shareMemory(site.visitor(), memorial, `Words alone ${at}`)),
  ]);
  expect(await rowsOf(site, 'memories')).toHaveLength(12);
  expect((await rowsOf(site, 'users')).map(({ id }) => id)).toEqual([await ownerOf(site, memorial)]);
});

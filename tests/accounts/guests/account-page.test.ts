import { expect, test } from 'vitest';
import { addPhoto, filesOnDisk, publish, rowsOf, saveDraft, shareMemory } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { startSite } from '../../support/start-site';
import { isSignedIn, logIn, newPassword, siteWithMail } from './steps';

const [old, next] = ['ann@example.com', 'lee@example.com'];

function changeEmail(ann, email, currentPassword = ann.password) {
  return ann.post('/account', { intent: 'change-email', email, currentPassword });
}

test('a page shows the first name and the contact details, and a name that is too long is kept', async () => {
  const site = await startSite();
  const ann = await site.visitor().register();
  const { path } = await publish(ann, { privacy: 'public' });
  await ann.post('/account', { intent: 'profile', name: ' Annika  Leeward ', contact: 'Call 555-0100' });
  const { body } = await site.visitor().get(path);
  expect(['Annika', 'Call 555-0100', 'Leeward'].map((words) => body.includes(words))).toEqual([
    true,
    true,
    false,
  ]);

  const refused = await ann.post('/account', { intent: 'profile', name: 'n'.repeat(81), contact: '' });
  expect(refused.text).toContain('Your name can be up to 80 characters');
  expect(refused.body).toContain(`value="${'n'.repeat(81)}"`);
  expect((await site.visitor().post('/account', { intent: 'profile' })).location).toBe(
    '/login?returnTo=/account',
  );
});

test('sign-up sends a confirmation that a scanner cannot use up, and confirming lets the page be listed', async () => {
  const { site, mailTo } = await siteWithMail();
  const ann = await site.visitor().register(old);
  const { path } = await publish(ann, { privacy: 'public' });
  const [{ link }] = await mailTo(old, 'Confirm');
  const reader = site.visitor();

  expect((await reader.get(link)).text).toContain('Confirm this address');
  expect((await ann.get(path)).text).toContain('It will appear in the gallery once');
  await reader.post(link);
  expect((await ann.get(path)).text).not.toContain('It will appear in the gallery once');
  expect(await isSignedIn(reader)).toBe(false);
  expect((await reader.get(link)).text).toContain('This link no longer works');
});

test('an expired confirmation can be sent again, and a completed reset confirms too', async () => {
  const { site, mailTo } = await siteWithMail();
  const ann = await site.visitor().register(old);
  await site.db.updateTable('email_links').set({ expires_at: '2020-01-01T00:00:00.000Z' }).execute();
  expect((await ann.follow(ann.post((await mailTo(old))[0].link))).status).toBe(404);
  await ann.post('/account', { intent: 'confirm-email' });
  expect(await mailTo(old, 'Confirm')).toHaveLength(2);
  expect((await ann.get('/account')).text).toContain('Not confirmed yet');

  await ann.post('/reset-password', { email: old });
  await ann.post((await mailTo(old, 'Reset'))[0].link, newPassword('another password'));
  expect(await rowsOf(site, 'users')).toMatchObject([{ email_verified: 1 }]);
});

test('an email changes when the new address confirms, the old one is told, and its links die', async () => {
  const { site, mailTo } = await siteWithMail();
  const ann = await site.visitor().register(old);
  await ann.post('/reset-password', { email: old });
  const oldLinks = (await mailTo(old)).map(({ link }) => link);
  expect((await changeEmail(ann, next, 'not this one')).text).toContain('That is not your current password');
  expect(await mailTo(next)).toEqual([]);

  await changeEmail(ann, next);
  expect(await rowsOf(site, 'users')).toMatchObject([{ email: old }]);
  expect(await mailTo(old, 'A request to change')).toHaveLength(1);
  await ann.post((await mailTo(next))[0].link);

  expect((await mailTo(old, 'has changed'))[0].text).toContain(next);
  expect(oldLinks).toHaveLength(2);
  for (const link of oldLinks) await site.visitor().post(link, newPassword('taken over'));
  expect(await isSignedIn(await logIn(site, { ...ann, email: next }))).toBe(true);
  expect(await isSignedIn(await logIn(site, ann))).toBe(false);
});

test('a change of email is refused for an address in use, and dies if canceled or the password changes', async () => {
  const { site, mailTo } = await siteWithMail();
  const ann = await site.visitor().register(old);
  await changeEmail(ann, next);
  const [{ link }] = await mailTo(next);
  await site.visitor().register(next);
  expect((await ann.follow(ann.post(link))).text).toContain('Another account has started using');
  expect((await changeEmail(ann, next)).text).toContain('Another account already uses');

  const undoings = {
    'one@example.com': { intent: 'keep-email' },
    'two@example.com': {
      intent: 'change-password',
      currentPassword: ann.password,
      ...newPassword('another password'),
    },
  };
  for (const [address, undoing] of Object.entries(undoings)) {
    await changeEmail(ann, address);
    await ann.post('/account', undoing);
    expect((await ann.get((await mailTo(address))[0].link)).status).toBe(404);
  }
});

test('changing the password signs other devices out, and signing out everywhere includes this one', async () => {
  const site = await startSite();
  const ann = await site.visitor().register();
  const tablet = await logIn(site, ann);
  const change = (currentPassword) =>
    ann.post('/account', { intent: 'change-password', currentPassword, ...newPassword('another password') });
  expect((await change('not this one')).status).toBe(400);
  expect(await isSignedIn(tablet)).toBe(true);

  await change(ann.password);
  const laptop = await logIn(site, { ...ann, password: 'another password' });
  const devices = [ann, tablet, laptop, await logIn(site, ann)];
  expect(await Promise.all(devices.map(isSignedIn))).toEqual([true, false, true, false]);
  await ann.post('/account', { intent: 'sign-out-everywhere' });
  expect(await Promise.all(devices.map(isSignedIn))).toEqual([false, false, false, false]);
});

test('guesses at the current password are limited', async () => {
  const site = await startSite();
  const ann = await site.visitor().register();
  for (let count = 0; count < 10; count += 1) await changeEmail(ann, next, 'not this one');
  expect((await changeEmail(ann, next)).status).toBe(429);
});

test('deleting an account removes its memorials, files and memories, and nothing of anyone else’s', async () => {
  const site = await startSite();
  const [ann, bo] = [await site.visitor().register(), await site.visitor().register()];
  const [anns, bos] = [
    await publish(ann, { privacy: 'public' }),
    await publish(bo, { privacy: 'public', petName: 'Max' }),
  ];
  await saveDraft(ann, { petName: 'Pip' });
  await addPhoto(ann, anns, await jpegPhoto({ width: 40, height: 30 }));
  await shareMemory(ann, bos, 'From Ann.');
  await shareMemory(bo, bos, 'From Bo.');
  await site.worker.drain();
  expect((await ann.get('/account')).text).toMatch(
    /The page for Bella.*The draft for Pip.*What you wrote on other/,
  );

  const form = { intent: 'delete', currentPassword: ann.password };
  for (const refused of [form, { ...form, understood: 'on', currentPassword: 'not this one' }])
    expect((await ann.post('/account', refused)).status).toBe(400);
  expect(await filesOnDisk(site)).not.toEqual([]);
  expect((await ann.post('/account', { ...form, understood: 'on' })).location).toBe('/');
  await site.worker.drain();

  expect(await filesOnDisk(site)).toEqual([]);
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ id: bos.id }]);
  expect(await rowsOf(site, 'memories')).toMatchObject([{ text: 'From Bo.' }]);
  expect(await rowsOf(site, 'users')).toMatchObject([{ email: bo.email }]);
});

test('a guest can delete everything, but has no email or password to change', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  await publish(guest);
  expect((await guest.post('/account', { intent: 'confirm-email' })).status).toBe(400);
  await guest.post('/account', { intent: 'delete', understood: 'on' });
  for (const table of ['users', 'memorials', 'recovery_links']) expect(await rowsOf(site, table)).toEqual([]);
});

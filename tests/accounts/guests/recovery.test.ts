import { expect, test } from 'vitest';
import { publish, rowsOf } from '../../support/memorials';
import { startSite } from '../../support/start-site';
import { isSignedIn, recoveryLinkOn, siteWithMail } from './steps';

test('a guest sees one link everywhere but on their page, which points to it until it is saved', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  const link = await recoveryLinkOn(guest);
  expect(link).toBeDefined();
  const { path } = await publish(guest, { privacy: 'public' });
  for (const page of ['/create', '/dashboard', '/logout', '/recovery-link'])
    expect(await recoveryLinkOn(guest, page)).toBe(link);
  expect((await guest.get(path)).text).toContain('Save your recovery link');
  for (const other of [guest, site.visitor(), await site.visitor().continueAsGuest()])
    expect((await other.get(path)).body).not.toContain('/recover/');
  expect(JSON.stringify(await rowsOf(site, 'recovery_links'))).not.toContain(link.split('/')[2]);

  expect((await guest.post(`/recovery-link?returnTo=${path}`, { intent: 'saved' })).location).toBe(path);
  expect((await guest.get(path)).text).not.toContain('Save your recovery link');
  expect(await recoveryLinkOn(guest, '/dashboard')).toBe(link);
});

test('opening the link signs no one in, and posting to it does, any number of times', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  const { path } = await publish(guest, { privacy: 'private' });
  const link = await recoveryLinkOn(guest);

  for (const device of [site.visitor(), site.visitor()]) {
    expect((await device.get(link)).status).toBe(200);
    expect(device.cookies.size).toBe(0);
    expect((await device.post(link)).location).toBe('/dashboard');
    expect((await device.get(path)).text).toContain('Bella');
    expect(await recoveryLinkOn(device)).toBe(link);
  }
  const mistyped = await site.visitor().get(link.slice(0, -1));
  expect([mistyped.status, mistyped.text]).toEqual([404, expect.stringContaining('copied the whole link')]);
});

test('a browser that lost the link makes another, and the saved one still works', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  const first = await recoveryLinkOn(guest);
  guest.cookies.delete('pawlight.recovery');
  expect((await guest.get('/account')).text).toContain('Make another link');
  await guest.post('/recovery-link', { intent: 'make' });
  const second = await recoveryLinkOn(guest);

  expect(second).not.toBe(first);
  for (const link of [first, second]) expect((await site.visitor().post(link)).location).toBe('/dashboard');
});

test('the link replaces another sign-in only after a warning', async () => {
  const site = await startSite();
  const link = await recoveryLinkOn(await site.visitor().continueAsGuest());
  const ann = await site.visitor().register();

  const warning = await ann.follow(ann.post(link));
  expect(warning.text).toContain(`You will be signed out of ${ann.email}`);
  expect(await recoveryLinkOn(ann)).toBeUndefined();
  await ann.post(link, { replacing: /name="replacing" value="([^"]+)"/.exec(warning.body)[1] });
  expect(await recoveryLinkOn(ann)).toBe(link);
});

test('a guest is warned before logging out, and the browser then forgets the link', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  expect((await guest.follow(guest.post('/logout'))).text).toContain('Before you sign out');
  expect(await isSignedIn(guest)).toBe(true);
  await guest.post('/logout', { warned: 'yes' });
  expect([...guest.cookies.keys()]).toEqual([]);
});

test('the link is mailed, at most five times a day for a guest and for an inbox', async () => {
  const { site, smtp, mailTo } = await siteWithMail();
  const guest = await site.visitor().continueAsGuest();
  const send = (sender, email) => sender.post('/recovery-link', { intent: 'email', email });

  const invalid = await send(guest, 'ann@');
  expect([invalid.status, invalid.body]).toEqual([400, expect.stringContaining('value="ann@"')]);
  for (let count = 0; count < 5; count += 1)
    expect((await send(guest, ' Ann@example.com')).text).toContain(
      'The link is on its way to ann@example.com',
    );
  expect((await send(guest, 'bo@example.com')).status).toBe(429);
  expect((await send(await site.visitor().continueAsGuest(), 'ann+2@example.com')).status).toBe(429);
  await send(site.visitor(), 'cy@example.com');

  expect((await mailTo('ann@example.com'))[0].link).toBe(site.url + (await recoveryLinkOn(guest)));
  expect(smtp.received).toHaveLength(5);
});

test('a guest who lost only the session is let back in by a page, and never by a picture', async () => {
  const guest = await (await startSite()).visitor().continueAsGuest();
  for (const name of [...guest.cookies.keys()]) if (name !== 'pawlight.recovery') guest.cookies.delete(name);
  await guest.get('/gallery', { accept: 'image/avif,image/webp,*/*' });
  expect([...guest.cookies.keys()]).toEqual(['pawlight.recovery']);
  expect(await isSignedIn(guest)).toBe(true);
});

import { expect, test } from 'vitest';
import { isSignedIn, logIn, newPassword, recoveryLinkOn, siteWithMail } from '../accounts/guests/steps';
import { publish, rowsOf } from '../support/memorials';
import { accountOf, act, makeOperator } from '../support/operators';
import { startSite } from '../support/start-site';

test('a suspended account is signed out, told why, and has no way back in until it is unsuspended', async () => {
  const { site, mailTo } = await siteWithMail();
  const operator = await makeOperator(site);
  const person = await site.visitor().register();
  const { email, password } = person;
  const memorial = await publish(person, { privacy: 'public' });
  const phone = await logIn(site, person);
  await site.visitor().post('/reset-password', { email });
  const [{ link }] = await mailTo(email, 'Reset');
  const { id } = await accountOf(site, person);
  expect((await operator.get(`/admin/accounts?find=${email.toUpperCase()}`)).body).toContain(id);

  await act(operator, 'suspend', id, 'Repeated spam.');
  expect([await isSignedIn(person), await isSignedIn(phone)]).toEqual([false, false]);
  const device = site.visitor();
  expect((await device.post('/login', { email, password: 'a wrong guess' })).text).not.toContain('suspended');
  expect((await device.post('/login', { email, password })).text).toMatch(/suspended.*Repeated spam/);
  await device.post('/register', { email, ...newPassword(password) });
  await device.post(link, { token: new URL(link).searchParams.get('token'), ...newPassword('another one') });
  await device.post('/reset-password', { email });
  expect(await isSignedIn(device)).toBe(false);
  expect(await mailTo(email, 'Reset')).toHaveLength(1);
  expect(await mailTo(email, 'suspended')).toHaveLength(2);
  expect((await device.get(memorial.path)).status).toBe(200);

  await act(operator, 'unsuspend', id);
  expect(await isSignedIn(await logIn(site, person))).toBe(true);
  expect((await operator.get('/admin/log')).text).toMatch(
    new RegExp(`Unsuspended ${email}.*Suspended ${email} Repeated spam`),
  );
});

test('someone who is suspended while resetting a password is not told that they are signed in', async () => {
  const { site, mailTo } = await siteWithMail();
  const person = await site.visitor().register();
  const { email } = person;
  const device = site.visitor();
  await device.post('/reset-password', { email });
  const [{ link }] = await mailTo(email, 'Reset');
  // Suspending deletes the account's reset links, but not in time for a reset that is already under way.
  const { id } = await accountOf(site, person);
  const suspension = { user_id: id, reason: 'Repeated spam.', created_at: new Date().toISOString() };
  await site.db.insertInto('suspensions').values(suspension).execute();

  const { text } = await device.follow(device.post(link, newPassword('another one')));
  expect(text).not.toContain('You are signed in');
  expect(text).toContain('we could not sign you in');
  expect(await isSignedIn(device)).toBe(false);
  expect((await device.post('/login', { email, password: 'another one' })).text).toContain('Repeated spam');
});

test('a suspended guest cannot use a recovery link, and an operator cannot be suspended', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  await publish(guest);
  const link = await recoveryLinkOn(guest);
  const [{ id }] = await rowsOf(site, 'users');
  const operator = await makeOperator(site);

  await act(operator, 'suspend', id, 'Repeated spam.');
  expect(await guest.follow(guest.post(link))).toMatchObject({
    status: 403,
    text: expect.stringContaining('Repeated spam'),
  });
  expect(await isSignedIn(guest)).toBe(false);

  const self = { intent: 'suspend', subject: (await accountOf(site, operator)).id, reason: 'A slip' };
  expect((await operator.post('/admin/accounts', self)).status).toBe(400);
  expect(await isSignedIn(operator)).toBe(true);
});

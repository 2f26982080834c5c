import { expect, test } from 'vitest';
import { daysAgo, runJob } from '../dashboard/steps';
import { acceptHandover } from '../support/handovers';
import { rowsOf } from '../support/memorials';
import { act, makeOperator } from '../support/operators';
import {
  addStaff,
  makeStaffLink,
  removeStaff,
  setUpPractice,
  staffRowOf,
  waitingPage,
} from '../support/practices';
import { startSite } from '../support/start-site';

const settings = '/practice/settings';
const worksThere = async (person) => (await person.get(settings)).status === 200;

test('a link admits one person, once, and ends when it is revoked, expires or loses its maker', async () => {
  const site = await startSite();
  const { manager } = await setUpPractice(site);
  const [ann, bob] = [await site.visitor().register(), await site.visitor().register()];
  const form = { intent: 'invite', label: 'Ann', key: 'one form' };
  await Promise.all([manager.post(settings, form), manager.post(settings, form)]);
  expect(await rowsOf(site, 'practice_invitations')).toHaveLength(1);
  const [link] = /\/practice\/join\/[\w-]+/.exec((await manager.get(settings)).body);
  expect(JSON.stringify(await rowsOf(site, 'practice_invitations'))).not.toContain(link.slice(-32));

  const guest = await site.visitor().continueAsGuest();
  for (const person of [guest, manager]) await person.post(link);
  const opened = await guest.get(`${link}.`);
  expect(opened.text).toContain('Create an account to join');
  expect(opened.headers.get('cache-control')).toContain('no-store');
  await Promise.all([ann.post(link), bob.post(link)]);
  expect(await rowsOf(site, 'practice_staff')).toHaveLength(2);
  const [joined, outsider] = (await worksThere(ann)) ? [ann, bob] : [bob, ann];
  expect((await joined.get('/dashboard')).text).toContain('Open the desk');
  expect((await outsider.get('/dashboard')).body).not.toContain('href="/practice"');

  const revoked = await makeStaffLink(manager);
  await manager.post(settings, {
    intent: 'revoke',
    link: (await rowsOf(site, 'practice_invitations'))[0].id,
  });
  const expired = await makeStaffLink(manager);
  await site.db
    .updateTable('practice_invitations')
    .set({ expires_at: daysAgo(1) })
    .execute();
  await manager.post(settings, { intent: 'make-manager', person: (await staffRowOf(site, joined)).user_id });
  const kept = await makeStaffLink(manager);
  expect((await joined.get(settings)).body).not.toContain(kept);
  const orphaned = await makeStaffLink(joined);
  await removeStaff(manager, joined);
  expect(await worksThere(joined)).toBe(false);
  for (const dead of [link, revoked, expired, orphaned]) {
    expect((await outsider.follow(outsider.post(dead))).text).toContain('This link does not work');
    expect(await worksThere(outsider)).toBe(false);
  }

  site.platform.config.SIGN_UP = 'closed';
  const signUp = async (email) => {
    const person = site.visitor();
    const { password } = person;
    await person.post(`/register?returnTo=${kept}`, { email, password, confirmPassword: password });
    return worksThere(person);
  };
  expect([await signUp('first@example.com'), await signUp('second@example.com')]).toEqual([true, false]);
  expect((await rowsOf(site, 'users')).map(({ email }) => email)).not.toContain('second@example.com');
});

test('no more than twenty links wait at a time', async () => {
  const { manager } = await setUpPractice(await startSite());
  const answers = await Promise.all(
    Array.from({ length: 21 }, () => manager.post(settings, { intent: 'invite' })),
  );
  const refused = answers.filter(({ location }) => !location);
  expect(refused.map(({ text }) => text)).toEqual([expect.stringContaining('Please revoke one first.')]);
});

test('a practice is never left without a manager', async () => {
  const site = await startSite();
  const { manager } = await setUpPractice(site);
  const [second, third] = [await addStaff(site, manager), await addStaff(site, manager)];
  const { manager: rival } = await setUpPractice(site, { name: 'Elsewhere' });
  const rivalsLink = await makeStaffLink(rival);
  expect((await second.follow(second.post(rivalsLink))).text).toContain('one practice at a time');
  expect((await second.get('/practice/copy')).status).toBe(403);

  expect((await manager.get('/account')).text).toContain('longest-serving colleague becomes its manager');
  await manager.post('/account', { intent: 'delete', understood: 'on', currentPassword: manager.password });
  expect([(await staffRowOf(site, second)).is_manager, (await staffRowOf(site, third)).is_manager]).toEqual([
    1, 0,
  ]);

  await second.post(settings, { intent: 'make-manager', person: third.id });
  await Promise.all([
    second.post(settings, { intent: 'remove', person: third.id }),
    third.post(settings, { intent: 'remove', person: second.id }),
  ]);
  const left = [await staffRowOf(site, second), await staffRowOf(site, third)].filter(Boolean);
  expect(left).toMatchObject([{ is_manager: 1 }]);
});

test('a practice whose manager is suspended gets one who can sign in', async () => {
  const site = await startSite();
  const operator = await makeOperator(site);
  const { manager } = await setUpPractice(site);
  const [second, third] = [await addStaff(site, manager), await addStaff(site, manager)];
  const managers = () =>
    Promise.all([manager, second, third].map(async (person) => (await staffRowOf(site, person))?.is_manager));

  await act(operator, 'suspend', second.id, 'Spam');
  expect(await managers()).toEqual([1, 0, 0]);
  await act(operator, 'suspend', manager.id, 'Spam');
  expect(await managers()).toEqual([1, 0, 1]);
  await third.post(settings, { intent: 'leave' });
  await act(operator, 'unsuspend', second.id);
  expect(await managers()).toEqual([1, 1, undefined]);
});

test('cards outlast the last of the staff, and closing erases only the pages that wait', async () => {
  const site = await startSite();
  const practice = await setUpPractice(site);
  const { manager } = practice;
  const page = await waitingPage(site, practice);
  await manager.post(settings, { intent: 'leave' });
  await runJob(site, 'close-empty-practices');
  const family = await acceptHandover(site.visitor(), page.url);
  await runJob(site, 'close-empty-practices');
  expect(await rowsOf(site, 'practices')).toEqual([]);

  const next = await setUpPractice(site, { manager });
  const [accepted, waiting] = [await waitingPage(site, next), await waitingPage(site, next)];
  await acceptHandover(family, accepted.url);
  expect((await manager.post(settings, { intent: 'close' })).text).toContain('Please check the box');
  expect(await rowsOf(site, 'practice_credits')).toHaveLength(1);
  await manager.post(settings, { intent: 'close', understood: 'on' });
  expect((await family.get(waiting.url)).status).toBe(404);
  await site.worker.drain();
  expect((await rowsOf(site, 'memorials')).map(({ id }) => id).sort()).toEqual([page.id, accepted.id].sort());
  for (const table of ['practices', 'practice_credits', 'handovers'])
    expect(await rowsOf(site, table)).toEqual([]);
  expect((await family.get(accepted.path)).status).toBe(200);
});

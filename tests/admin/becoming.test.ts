import { expect, test } from 'vitest';
import { findPractice } from '~/features/accounts/practices/find-practice.server';
import { approvalMark } from '~/features/admin/practices/approval-mark.server';
import routes from '../../app/routes';
import { takeSnapshot } from '../access/snapshot';
import { newPassword } from '../accounts/guests/steps';
import { addPhoto, publish, rowsOf, shareMemory } from '../support/memorials';
import { accountOf, makeOperator, report, takeDown } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { runCommand } from '../support/run-command';
import { setUpPractice } from '../support/practices';
import { startSite } from '../support/start-site';

async function newLink(site) {
  const { code, stdout } = await runCommand(['operator', 'add'], { ...site.settings, BASE_URL: site.url });
  expect(code).toBe(0);
  expect(stdout).toMatch(new RegExp(`^${site.url}/operator-link/[\\w-]{32}\n$`));
  return new URL(stdout).pathname;
}

const signUpAt = (person, link, email) =>
  person.post(`/register?returnTo=${link}`, { email, ...newPassword(person.password) });

test('a link makes one operator, through sign-up, and the command lists and removes them', async () => {
  const site = await startSite();
  const first = await site.visitor().register();
  expect((await first.get('/admin')).status).toBe(404);

  const link = await newLink(site);
  expect(JSON.stringify(await rowsOf(site, 'operator_links'))).not.toContain(link.split('/').at(-1));
  const guest = await site.visitor().continueAsGuest();
  await first.get(link);
  await guest.post(link);
  expect((await site.visitor().post(link)).location).toBe(`/login?returnTo=${link}`);
  expect(await rowsOf(site, 'operators')).toEqual([]);

  const ann = site.visitor();
  expect((await ann.get(link)).body).toContain(`/register?returnTo=${link}`);
  expect((await signUpAt(ann, link, 'ann@example.com')).location).toBe(link);
  const clicks = await Promise.all([ann.post(link), ann.post(link)]);
  expect(clicks.map(({ location }) => location)).toContain('/admin');
  expect((await ann.get('/admin/log')).text).toMatch(
    /Became an operator ann@example.com.*Made an operator link/,
  );
  expect((await first.follow(first.post(link))).text).toContain('This link no longer works');
  expect((await first.get('/admin')).status).toBe(404);

  expect((await runCommand(['operator', 'list'], site.settings)).stdout).toMatch(
    /^ann@example.com\tsince \S+\n$/,
  );
  expect(await runCommand(['operator', 'remove', first.email], site.settings)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not an operator'),
  });
  expect((await runCommand(['operator', 'remove', 'Ann@example.com'], site.settings)).code).toBe(0);
  expect((await ann.get('/admin')).status).toBe(404);
});

test('on a closed site a link admits one account, unless it has expired', async () => {
  const site = await startSite({ SIGN_UP: 'closed' });
  const link = await newLink(site);
  const expire = (expires_at) => site.db.updateTable('operator_links').set({ expires_at }).execute();
  await expire('2020-01-01T00:00:00.000Z');
  expect((await site.visitor().get(link)).status).toBe(404);
  expect((await signUpAt(site.visitor(), link, 'late@example.com')).status).toBe(403);

  await expire('2999-01-01T00:00:00.000Z');
  const ann = site.visitor();
  expect((await ann.follow(signUpAt(ann, link, 'ann@example.com'))).text).toContain('No reports are waiting');
  expect((await signUpAt(site.visitor(), link, 'bob@example.com')).status).toBe(403);
});

test('for everyone else the console is a 404 that changes nothing', async () => {
  const site = await startSite();
  const operator = await makeOperator(site);
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public' });
  const photo = await addPhoto(owner, memorial, await jpegPhoto({ width: 40, height: 30 }));
  await takeDown(operator, (await shareMemory(owner, memorial, 'Unkind')).id);
  const handle = await report(site, site.visitor(), memorial, `?media=${photo.id}`);
  const ownerId = (await accountOf(site, owner)).id;
  const { id: practiceId } = await setUpPractice(site, { manager: owner });
  const others = [site.visitor(), await site.visitor().continueAsGuest(), owner];
  await site.worker.drain();
  await site.worker.stop();
  const forms = [
    { intent: 'dismiss', subject: handle },
    { intent: 'take-down', subject: handle, reason: 'No' },
    { intent: 'reinstate', subject: (await rowsOf(site, 'takedowns'))[0].id },
    { intent: 'suspend', subject: ownerId, reason: 'No' },
    { intent: 'unsuspend', subject: ownerId },
    {
      intent: 'approve-practice',
      subject: `${practiceId}:${approvalMark(await findPractice(site.db, practiceId))}`,
    },
    { intent: 'withdraw-approval', subject: practiceId },
    { intent: 'suspend-practice', subject: practiceId, reason: 'No' },
    { intent: 'unsuspend-practice', subject: practiceId },
    { intent: 'retry', subject: 'erase-deleted' },
    { intent: 'discard', subject: 'erase-deleted' },
  ];
  const paths = routes
    .filter(({ path }) => path?.startsWith('admin'))
    .map(({ path }) => `/${path}`.replace(':handle/:mediaId/:form', `${handle}/${photo.id}/picture`));
  expect(paths).toHaveLength(8);
  const snapshot = await takeSnapshot(site.db);

  for (const path of paths) {
    expect((await operator.get(path)).status, path).toBe(200);
    for (const person of others) {
      for (const asked of [path, `${path}.data`]) {
        const { status, body } = await person.get(asked);
        expect(status, asked).toBe(404);
        expect(body).not.toContain('Bella');
      }
      if (/files|log/.test(path)) continue;
      for (const form of forms)
        expect((await person.post(path, form)).status, `${path} ${form.intent}`).toBe(404);
    }
  }
  expect(await snapshot.hasChanged()).toBe(false);
});

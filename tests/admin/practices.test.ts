import { expect, test } from 'vitest';
import { findPractice } from '~/features/accounts/practices/find-practice.server';
import { runJob } from '../dashboard/steps';
import { readOutbox } from '../support/mail';
import { addPhoto, publish, rowsOf } from '../support/memorials';
import { act, makeOperator } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { addStaff, logoForm, makeStaffLink, setUpPractice, waitingPage } from '../support/practices';
import { startSite } from '../support/start-site';

const settings = '/practice/settings';
const logo = () => jpegPhoto({ width: 60, height: 20 });

async function approvalOnScreen(operator, id) {
  return new RegExp(`${id}:\\w+`).exec((await operator.get('/admin/practices')).body)[0];
}

async function subjectsMailedTo(site, { email }) {
  await site.worker.drain();
  const mail = (await readOutbox(site.settings.DATA_DIR)).filter(({ to }) => to === email);
  return mail.map(({ subject }) => subject).filter((subject) => subject.includes('practice'));
}

test('an approval opens the desk, and holds only for the name and logo that the operator saw', async () => {
  const site = await startSite({ PRACTICE_APPROVAL: 'required' });
  const operator = await makeOperator(site);
  const { id, manager } = await setUpPractice(site);
  const standing = () => findPractice(site.db, id);
  const approve = async () => act(operator, 'approve-practice', await approvalOnScreen(operator, id));
  expect((await manager.get('/practice')).text).toContain('Waiting for approval');
  expect(await subjectsMailedTo(site, operator)).toEqual(['A practice is waiting']);

  const seen = await approvalOnScreen(operator, id);
  await manager.post(settings, { intent: 'details', name: 'The Royal College' });
  await act(operator, 'approve-practice', seen);
  expect(await standing()).toMatchObject({ isVerified: false, status: 'awaiting-approval' });
  await approve();
  expect(await subjectsMailedTo(site, manager)).toEqual(['Your practice has been approved']);

  await manager.post(settings, { intent: 'details', name: 'The Royal College', contact: '555 0100' });
  expect(await standing()).toMatchObject({ isVerified: true, status: 'active' });
  for (const change of [
    { intent: 'details', name: 'Oak Vets' },
    logoForm({ intent: 'logo' }, await logo()),
    { intent: 'remove-logo' },
  ]) {
    await manager.post(settings, change);
    expect(await standing()).toMatchObject({ isVerified: false, status: 'active' });
    await approve();
  }
  expect(await subjectsMailedTo(site, operator)).toHaveLength(1);

  await act(operator, 'withdraw-approval', id);
  expect(await standing()).toMatchObject({ isVerified: false, status: 'awaiting-approval' });
  expect((await operator.get('/admin/log')).text).toContain('Withdrew approval of the practice Oak Vets');

  expect((await operator.get(`/admin/accounts?find=${id}`)).text).toContain('No account has that address.');
  expect((await operator.post('/admin', { intent: 'suspend', subject: id, reason: 'No' })).status).toBe(400);
  await addPhoto(manager, await publish(manager), await logo());
  await site.db.updateTable('memorials').set({ owner_id: id }).execute();
  const { text, body } = await operator.get('/admin/health');
  expect(text).toContain('The practice “Oak Vets”');
  expect(body).toContain(`/admin/practices?find=${id}`);
});

test('a suspension cannot be escaped by renaming, closing, or leaving and starting again', async () => {
  const site = await startSite();
  const operator = await makeOperator(site);
  const { id, manager } = await setUpPractice(site, { logo: await logo() });
  const colleague = await addStaff(site, manager);
  const link = await makeStaffLink(manager);
  const page = await waitingPage(site, { id }, { petName: 'Secretname' });
  const list = await operator.get('/admin/practices?find=willow');
  expect(list.text).toContain(`${manager.email} Size 2 staff, 1 page waiting, 0 accepted`);
  expect(list.body).not.toMatch(new RegExp(`Secretname|${page.id}`));

  await act(operator, 'suspend-practice', id, 'Not a real clinic.');
  expect((await manager.get('/practice')).text).toContain('“Not a real clinic.”');
  for (const path of ['/practice', settings])
    expect((await colleague.get(path)).body).not.toContain('Not a real');
  expect(await subjectsMailedTo(site, manager)).toEqual(['Your practice has been suspended']);
  for (const path of [link, `/practice/${id}/logo`])
    expect((await site.visitor().get(path)).status).toBe(404);
  expect((await operator.get(`/practice/${id}/logo`)).status).toBe(200);
  for (const intent of ['details', 'remove-logo', 'invite', 'close'])
    expect((await manager.post(settings, { intent, name: 'New', understood: 'on' })).status).toBe(403);

  for (const person of [manager, colleague]) await person.post(settings, { intent: 'leave' });
  await site.db.deleteFrom('handovers').execute();
  await runJob(site, 'close-empty-practices');
  const again = await setUpPractice(site, { manager, name: 'Fresh Start' });
  const namesake = await setUpPractice(site, { name: 'WILLOW-LANE vets' });
  const renamed = await setUpPractice(site, { manager: operator, name: 'Oak Vets' });
  await operator.post(settings, { intent: 'details', name: 'Willow Lane Vets.' });
  for (const held of [again, namesake, renamed])
    expect((await findPractice(site.db, held.id)).status).toBe('awaiting-approval');
  expect((await operator.get('/admin/practices')).text).toMatch(
    /has the same name.*Fresh Start.*worked at “Willow Lane Vets” when that was suspended.*Lift the suspension/,
  );

  await act(operator, 'unsuspend-practice', id);
  expect((await findPractice(site.db, id)).status).toBe('active');
  expect(await rowsOf(site, 'practice_suspended_staff')).toEqual([]);
});

import { expect, test } from 'vitest';
import { takeSnapshot } from '../access/snapshot';
import { rowsOf } from '../support/memorials';
import { act, makeOperator } from '../support/operators';
import { addStaff, makeStaffLink, removeStaff, setUpPractice } from '../support/practices';
import { startSite } from '../support/start-site';

const settings = '/practice/settings';
const pet = { row: 2, name: 'Max', petType: 'cat', passingDate: '2024-12-21', birthDate: '', madeBefore: 0 };
const managersIntents = [
  ...['details', 'logo', 'remove-logo', 'invite', 'revoke', 'remove', 'make-manager', 'end-manager'],
  ...['open-wall', 'close-wall', 'take-off-wall', 'put-on-wall', 'close'],
];

/** The statuses of opening the import, sending it a file both ways, and making a page. */
async function tryImport(person) {
  const file = new FormData();
  file.set('file', new Blob(['Pet,DOD\nMax,2024-12-21']), 'pets.csv');
  return [
    await person.get('/practice/import'),
    await person.post('/practice/import', file),
    await person.post('/practice/import/preview', file),
    await person.post('/practice/import', { pet: JSON.stringify(pet) }),
  ].map(({ status }) => status);
}

test('the settings are only its managers’, and the import only for staff at an open desk', async () => {
  const site = await startSite();
  const operator = await makeOperator(site);
  const { id, manager } = await setUpPractice(site);
  const [colleague, former] = [await addStaff(site, manager), await addStaff(site, manager)];
  await manager.post(settings, { intent: 'make-manager', person: former.id });
  await removeStaff(manager, former);
  const { id: rivalId, manager: rival } = await setUpPractice(site, { name: 'Elsewhere' });
  const link = await makeStaffLink(manager, 'For Priya');
  const outsiders = [site.visitor(), await site.visitor().continueAsGuest(), former, operator];
  const [{ id: linkId }] = await rowsOf(site, 'practice_invitations');
  const form = { person: colleague.id, link: linkId, name: 'Mine', understood: 'on' };
  await site.worker.drain();
  await site.worker.stop();
  const snapshot = await takeSnapshot(site.db);

  for (const person of outsiders) {
    expect(await tryImport(person)).toEqual([302, 302, 403, 302]);
    expect((await person.get(settings)).status).toBe(302);
  }
  for (const intent of managersIntents) {
    const naming = { ...form, intent, practice: id };
    for (const person of outsiders) expect((await person.post(settings, naming)).status, intent).toBe(302);
    expect((await colleague.post(settings, naming)).status, intent).toBe(403);
    expect((await rival.post(settings, naming)).status, intent).toBe(400);
  }
  for (const intent of ['remove', 'make-manager', 'end-manager', 'revoke'])
    for (const person of [colleague.id, manager.id]) await rival.post(settings, { ...form, intent, person });
  for (const person of [...outsiders.slice(0, 2), colleague, rival]) await person.post(link);
  expect((await colleague.get(settings)).body).not.toMatch(/Priya|practice\/join\/\w{9}/);
  expect((await rival.get(settings)).body).not.toMatch(/Priya|Willow Lane Vets/);
  expect(await snapshot.hasChanged()).toBe(false);

  await act(operator, 'suspend-practice', id, 'Not a real clinic.');
  expect(await tryImport(manager)).toEqual([302, 302, 403, 302]);
  await former.post(link);
  expect(await rowsOf(site, 'practice_staff')).toHaveLength(3);
  expect(await tryImport(rival)).toEqual([200, 200, 200, 200]);
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ owner_id: rivalId }]);
});

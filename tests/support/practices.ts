import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { findPractice } from '~/features/accounts/practices/find-practice.server';
import { preparePage } from '~/features/practices/desk/prepare-page.server';
import { handoverOf } from './handovers';
import { accountOf } from './operators';

/** `fields` are `name`, `contact` and `wording`. `logo` is a picture's bytes, and `manager` an account that exists. */
export async function setUpPractice(site, { manager = null, logo = null, ...fields } = {}) {
  manager ??= await site.visitor().register();
  const details = {
    name: 'Willow Lane Vets',
    contact: '555 0142, 12 Willow Lane',
    wording: 'We are so sorry about {name}.',
    ...fields,
  };
  const response = await manager.post('/practice', logoForm({ intent: 'set-up', ...details }, logo));
  expect(response.location, response.text).toBe('/practice');
  manager.cookies.delete('pawlight.notice');
  const { practice_id } = await staffRowOf(site, manager);
  return { id: practice_id as string, manager };
}

export function logoForm(fields: Record<string, string>, logo?, fileName = 'logo.png') {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  if (logo) form.set('logo', new Blob([logo]), fileName);
  return form;
}

export async function staffRowOf(site, person) {
  person.id = (await accountOf(site, person)).id;
  return site.db.selectFrom('practice_staff').selectAll().where('user_id', '=', person.id).executeTakeFirst();
}

/** Returns the link's path. */
export async function makeStaffLink(manager, label = 'A colleague') {
  const response = await manager.post('/practice/settings', { intent: 'invite', label, key: randomUUID() });
  expect(response.location, response.text).toBe('/practice/settings');
  return /\/practice\/join\/[\w-]+/.exec((await manager.get(response.location)).body)[0];
}

export async function addStaff(site, manager) {
  const person = await site.visitor().register();
  expect((await person.post(await makeStaffLink(manager))).location).toBe('/practice');
  await staffRowOf(site, person);
  return person;
}

/** `person` came from `addStaff` or `setUpPractice`. */
export async function removeStaff(manager, person) {
  const response = await manager.post('/practice/settings', { intent: 'remove', person: person.id });
  expect(response.location, response.text).toBe('/practice/settings');
  manager.cookies.delete('pawlight.notice');
}

/** For tests that are not about the desk's form. `url` is the path on its card. */
export async function waitingPage(site, { id: practiceId }, fields = {}) {
  const staff = { practice: await findPractice(site.db, practiceId) };
  const page = {
    key: randomUUID(),
    petName: 'Bella',
    petType: 'Dog',
    passingDate: '2024-01-05',
    note: '',
    ...fields,
  };
  const { handoverId } = await preparePage(site.platform, staff, page);
  const { memorial_id: id } = await site.db
    .selectFrom('handovers')
    .select('memorial_id')
    .where('id', '=', handoverId)
    .executeTakeFirst();
  return { id, handoverId, path: `/memorial/${id}`, url: (await handoverOf(site, { id })).url };
}

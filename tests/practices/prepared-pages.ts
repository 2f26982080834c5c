import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { findPractice } from '~/features/accounts/practices/find-practice.server';
import { preparePage } from '~/features/practices/desk/prepare-page.server';
import { acceptHandover, handoverOf } from '../support/handovers';
import { rowsOf } from '../support/memorials';
import { readPage } from '../site/pages';

/** A page that the practice prepared and `family` has accepted. */
export async function acceptedPage(site, { id: practiceId }, family, fields = {}) {
  const staff = { practice: await findPractice(site.db, practiceId) };
  const { handoverId } = await preparePage(site.platform, staff, {
    key: randomUUID(),
    petName: 'Bella',
    petType: 'Dog',
    birthDate: '2011-03-04',
    passingDate: '2024-01-05',
    note: '',
    ...fields,
  });
  const id = (await rowsOf(site, 'handovers')).find((row) => row.id === handoverId).memorial_id;
  await acceptHandover(family, (await handoverOf(site, { id })).url);
  return { id, path: `/memorial/${id}` };
}

/** Opens the owner's screen, and returns a way to press one of its buttons later. */
export async function openChoice(family, { path }, choice: 'credit' | 'wall') {
  const { root } = readPage((await family.get(`${path}/prepared-by`)).body);
  const inputs = root.querySelectorAll(`#${choice} input`);
  const form = Object.fromEntries(inputs.map(({ attributes }) => [attributes.name, attributes.value]));
  return (turn: 'on' | 'off') => family.post(`${path}/prepared-by`, { ...form, turn });
}

export async function choose(family, page, choice: 'credit' | 'wall', turn: 'on' | 'off' = 'on') {
  const response = await (await openChoice(family, page, choice))(turn);
  expect(response.status, response.text).toBe(200);
  return response;
}

export function setPractice(site, { id }, columns) {
  return site.db.updateTable('practices').set(columns).where('id', '=', id).execute();
}

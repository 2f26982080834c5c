import { expect } from 'vitest';
import { letIn } from '../support/family';
import { publish, rowsOf, scripted } from '../support/memorials';
import { startSite } from '../support/start-site';

export const daysAgo = (count) => new Date(Date.now() - count * 86_400_000).toISOString().slice(0, 10);

export async function named(site, name) {
  const person = await site.visitor().register();
  await site.db.updateTable('users').set({ name }).where('email', '=', person.email).execute();
  return person;
}

/** Ann owns a living pet's page, and Sam is its co-owner. */
export async function setUp(fields = {}) {
  const site = await startSite();
  const [ann, sam] = [await named(site, 'Ann Lee'), await named(site, 'Sam Ray')];
  const page = await publish(ann, { stillWithUs: 'on', privacy: 'unlisted', ...fields });
  await letIn(ann, page, 'co-owner', sam);
  return { site, ann, sam, page, path: `${page.path}/good-days` };
}

/** As the page's script sends it. A list gives a field several values. */
export function send(person, { path }, fields) {
  const pairs = Object.entries(fields).flatMap(([name, value]) => [value].flat().map((one) => [name, one]));
  return person.post(`${path}/good-days/save`, pairs, scripted);
}

export async function mark(person, page, fields) {
  const response = await send(person, page, fields);
  expect(response.status, response.body).toBe(200);
  return response.json().day;
}

export async function storedDays(site) {
  const rows = await rowsOf(site, 'good_days');
  return rows.map(({ date, mood, note }) => [date, mood, note]).sort();
}

export function sayGoodbye(site, { id }) {
  return site.db.updateTable('memorials').set({ phase: 'memorial' }).where('id', '=', id).execute();
}

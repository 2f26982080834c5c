import { expect } from 'vitest';
import { rowsOf } from './memorials';

/** For tests that are not about how someone becomes one. */
export async function makeOperator(site) {
  const operator = await site.visitor().register();
  const { id } = await accountOf(site, operator);
  await site.db
    .insertInto('operators')
    .values({ user_id: id, created_at: new Date().toISOString() })
    .execute();
  return operator;
}

export async function accountOf(site, { email }) {
  return (await rowsOf(site, 'users')).find((user) => user.email === email);
}

export async function act(operator, intent, subject, reason = '') {
  const response = await operator.post('/admin', { intent, subject, reason });
  expect(response.status, response.text).toBe(303);
  operator.cookies.delete('pawlight.notice');
}

export function takeDown(operator, handle, reason = 'It breaks our terms.') {
  return act(operator, 'take-down', handle, reason);
}

export async function reinstateAll(site, operator) {
  for (const { id } of await rowsOf(site, 'takedowns')) await act(operator, 'reinstate', id);
}

/** Returns the handle by which the console knows it. */
export async function report(site, visitor, { path }, query = '', words = '') {
  const response = await visitor.post(`${path}/report${query}`, { reason: 'cruel', words });
  expect(response.status).toBe(303);
  return (await site.db.selectFrom('reports').select('id').orderBy('created_at', 'desc').executeTakeFirst())
    .id;
}

import { expect } from 'vitest';

export async function makeLink(owner, { path }, kind) {
  const { body } = await owner.post(`${path}/sharing`, { intent: 'link', kind });
  return /\/invite\/[\w-]{32}/.exec(body)[0];
}

/** Makes a link of that kind, and has the person take it up. */
export async function letIn(owner, memorial, kind, person) {
  const link = await makeLink(owner, memorial, kind);
  const response = await (kind === 'co-owner' ? person.post(link) : person.get(link));
  expect(response.location).toContain(memorial.path);
  person.cookies.delete('pawlight.notice');
  return person;
}

export async function setPagePassword(owner, { path }, password) {
  expect((await owner.post(`${path}/sharing`, { intent: 'set-password', password })).status).toBe(200);
}

export function unlock(visitor, { path }, password) {
  return visitor.post(`${path}/unlock`, { password });
}

import { expect } from 'vitest';
import { handoverLinkOf } from '~/features/sharing/handover/handover-link.server';

/** Makes the owner's link. `url` is its path, and `code` is as it is printed. */
export async function offerPage(site, owner, memorial, { fromName = 'Maya', note = '' } = {}) {
  const response = await owner.post(`${memorial.path}/hand-over`, { intent: 'make', fromName, note });
  expect(response.location, response.text).toContain('/hand-over');
  return handoverOf(site, memorial);
}

/** The link and the code of a page that is on offer. */
export async function handoverOf(site, { id }) {
  const row = await site.db
    .selectFrom('handovers')
    .selectAll()
    .where('memorial_id', '=', id)
    .executeTakeFirst();
  const { url, code } = handoverLinkOf(site.platform, row);
  return { id: row.id, url: new URL(url).pathname, code };
}

/** Someone who is signed out becomes a guest. The choices are `keepGiver` and `keepSharing`. */
export async function acceptHandover(person, url, choices: Record<string, boolean> = {}) {
  const ticked = Object.keys(choices).filter((name) => choices[name]);
  const response = await person.post(url, {
    intent: 'accept',
    ...Object.fromEntries(ticked.map((name) => [name, 'on'])),
  });
  expect(response.location).toMatch(/^\/memorial\//);
  person.cookies.delete('pawlight.accepted');
  return person;
}

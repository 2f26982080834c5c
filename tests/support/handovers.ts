import { expect } from 'vitest';
import { handoverLinkOf, issueHandover } from '~/features/sharing/handover/handover-link.server';

/** Makes the owner's link. `url` is its path, and `code` is as it is printed. */
export async function offerPage(site, _owner, memorial, { fromName = 'Maya', note = '' } = {}) {
  const row = await site.db
    .selectFrom('memorials')
    .selectAll()
    .where('id', '=', memorial.id)
    .executeTakeFirst();
  await issueHandover(site.db, site.platform.secret, row, { fromName, note });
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
  person.cookies.delete('pawlight.notice');
  return person;
}

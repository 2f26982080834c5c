import { expect } from 'vitest';
import { expectCacheAgrees } from '../support/page-cache';

/**
 * Sends an entry's request as one viewer, about one memorial. It must succeed only if `allowed`, and no answer may
 * hold any of the `secrets`.
 */
export async function tryEntry(world, attempt) {
  const { entry, memorial, allowed } = attempt;
  const route = entry.path?.(memorial) ?? `/${entry.route}`;
  const [byId, byUrl = byId] = memorial.addresses;
  // Once as a page by its id, and once as the router's data request by its custom URL.
  await check(world, { ...attempt, path: route.replace(':id', byId.address) });
  await check(world, {
    ...attempt,
    path: route.replace(':id', byUrl.address).replace(/\?|$/, '.data$&'),
    allowed: allowed && (byUrl.works || !route.includes(':id')),
  });
}

export function admits(audience, viewer, state) {
  return audience[viewer]?.includes(state) ?? false;
}

/** Resolves to whether that changed it. */
async function setPhase(site, { id }, phase) {
  const { numUpdatedRows } = await site.db
    .updateTable('memorials')
    .set({ phase })
    .where('id', '=', id)
    .where('phase', '<>', phase)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

async function check({ site, people, snapshot }, { entry, viewer, state, memorial, path, allowed, secrets }) {
  const label = `${state}: ${path}`;
  const writes = allowed && entry.method !== 'GET';
  const person = Object.assign(site.visitor(), { cookies: new Map(people[viewer].cookies) });
  // Compressing and expanding each answer would be a quarter of the work.
  person.headers['accept-encoding'] = 'identity';
  const form = await entry.form?.(memorial);

  if (writes)
    expect(await snapshot.hasChanged(), `a refused request before ${label} changed a row`).toBe(false);
  const page = `/memorial/${memorial.addresses[0].address}`;
  const cached = writes && state === 'public' && !entry.mayLag && (await site.visitor().get(page));
  if (entry.whileLiving) await setPhase(site, memorial, 'living');
  const response = await (entry.send?.(person, path, memorial) ??
    (form ? person.post(path, form) : person.get(path)));
  // Only an allowed goodbye has made it a memorial again.
  if (entry.whileLiving)
    expect(await setPhase(site, memorial, 'memorial'), label).toBe(
      !(allowed && entry.route.endsWith('/goodbye')),
    );
  const landing = await person.follow(response);
  if (writes) {
    expect(await snapshot.hasChanged(), label).toBe(true);
    if (cached) await expectCacheAgrees(site, page);
    await snapshot.restore();
  }

  // React Router sends the redirect of a data request as a 202.
  const status = response.status === 202 ? 302 : response.status;
  if (allowed) expect(entry.success ?? (writes ? [200, 302, 303] : [200]), label).toContain(status);
  else expect(entry.refusal, label).toContain(status);

  const shown = entry.shows?.(memorial) ?? [];
  const held = shown.filter((word) => response.body.includes(word));
  if (allowed) expect(held, label).toEqual(shown);
  else if (shown.length > 0) expect(held, label).not.toEqual(shown);

  const sent = path + (form ? new URLSearchParams(form) : '');
  const answers = allowed && entry.letsIn ? [response] : [response, landing];
  const heard = answers.map(({ headers, body }) => [...headers].join() + body).join();
  expect(
    secrets.filter(
      (secret) => heard.includes(secret) && !sent.includes(secret) && !entry.fromOthers?.includes(secret),
    ),
    label,
  ).toEqual([]);
}

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { expectCacheAgrees } from '../support/page-cache';
import { openSite } from '../support/start-site';
import { audienceOfWords } from './audiences';
import { furnishMemorial, gatherPeople, states, viewers } from './cast';
import { matrix } from './matrix';
import { takeSnapshot } from './snapshot';

let site;
let people;
let snapshot;
/** One in each state. The guest owner looks at their own, and everyone else at the owner's. */
const memorials = { owner: {}, guestOwner: {} };

beforeAll(async () => {
  site = await openSite();
  people = await gatherPeople(site);
  for (const [owner, theirs] of Object.entries(memorials)) {
    for (const state of states) theirs[state] = await furnishMemorial({ site, people }, people[owner], state);
  }
  // Jobs would remove files that the snapshot cannot bring back.
  await site.worker.stop();
  snapshot = await takeSnapshot(site.db);
}, 300_000);
afterAll(() => site.close());

for (const entry of matrix) {
  describe(`${entry.method} ${entry.route}`, () => {
    for (const viewer of viewers) {
      const when = entry.allowed[viewer];
      test(`${viewer} ${when ? `${entry.does} only when it is ${when.join(', ')}` : `never ${entry.does}`}`, async () => {
        await snapshot.restore();
        for (const state of states) {
          const memorial = (memorials[viewer] ?? memorials.owner)[state];
          const route = entry.path?.(memorial) ?? `/${entry.route}`;
          const [byId, byUrl] = memorial.addresses;
          // Once as a page by its id, and once as the router's data request by its custom URL.
          const ways = [
            { path: route.replace(':id', byId.address), works: true },
            {
              path: route.replace(':id', byUrl.address).replace(/\?|$/, '.data$&'),
              works: byUrl.works || !route.includes(':id'),
            },
          ];
          for (const { path, works } of ways) {
            await check({
              entry,
              viewer,
              state,
              memorial,
              path,
              allowed: works && admits(entry.allowed, viewer, state),
            });
          }
        }
        expect(await snapshot.hasChanged(), 'a refused request changed a row').toBe(false);
      });
    }
  });
}

/** Resolves to whether that changed it. */
async function setPhase({ id }, phase) {
  const { numUpdatedRows } = await site.db
    .updateTable('memorials')
    .set({ phase })
    .where('id', '=', id)
    .where('phase', '<>', phase)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

async function check({ entry, viewer, state, memorial, path, allowed }) {
  const label = `${state}: ${path}`;
  const writes = allowed && entry.method !== 'GET';
  const person = Object.assign(site.visitor(), { cookies: new Map(people[viewer].cookies) });
  const form = await entry.form?.(memorial);

  if (writes)
    expect(await snapshot.hasChanged(), `a refused request before ${label} changed a row`).toBe(false);
  const page = `/memorial/${memorial.addresses[0].address}`;
  const cached = writes && state === 'public' && !entry.mayLag && (await site.visitor().get(page));
  if (entry.whileLiving) await setPhase(memorial, 'living');
  const response = await (entry.send?.(person, path) ?? (form ? person.post(path, form) : person.get(path)));
  // Only an allowed goodbye has made it a memorial again.
  if (entry.whileLiving)
    expect(await setPhase(memorial, 'memorial'), label).toBe(!(allowed && entry.route.endsWith('/goodbye')));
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

  const secrets = Object.entries(audienceOfWords)
    .filter(([, audience]) => !admits(audience, viewer, state))
    .flatMap(([kind]) => memorial[kind])
    .filter((secret) => !entry.fromOthers?.includes(secret));
  const sent = path + (form ? new URLSearchParams(form) : '');
  const answers = allowed && entry.letsIn ? [response] : [response, landing];
  const heard = answers.map(({ headers, body }) => [...headers].join() + body).join();
  expect(
    secrets.filter((secret) => heard.includes(secret) && !sent.includes(secret)),
    label,
  ).toEqual([]);
}

function admits(audience, viewer, state) {
  return audience[viewer]?.includes(state) ?? false;
}

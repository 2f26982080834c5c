import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openSite } from '../support/start-site';
import { audienceOfWords } from './audiences';
import { furnishMemorial, gatherPeople, states, viewers } from './cast';
import { matrix } from './matrix';
import { takeSnapshot } from './snapshot';
import { admits, tryEntry } from './try-entry';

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
          const allowed = admits(entry.allowed, viewer, state);
          const secrets = Object.entries(audienceOfWords)
            .filter(([, audience]) => !admits(audience, viewer, state))
            .flatMap(([kind]) => memorial[kind]);
          await tryEntry({ site, people, snapshot }, { entry, viewer, state, memorial, allowed, secrets });
        }
        expect(await snapshot.hasChanged(), 'a refused request changed a row').toBe(false);
      });
    }
  });
}

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { rowsOf } from '../support/memorials';
import { openSite } from '../support/start-site';
import { furnishMemorial, registerPeople, states, viewers } from './cast';
import { insiders, keepers, matrix } from './matrix';

const bookkeeping = ['jobs', 'rate_limits', 'sessions'];

let stage;
let tables;
/** One memorial in each state, for the requests that must change nothing. */
const untouched = {};

beforeAll(async () => {
  const site = await openSite();
  stage = { site, people: await registerPeople(site) };
  tables = (await site.db.introspection.getTables())
    .map(({ name }) => name)
    .filter((name) => !bookkeeping.includes(name));
  for (const state of Object.keys(states)) untouched[state] = await furnishMemorial(stage, state);
});
afterAll(() => stage.site.close());

for (const entry of matrix) {
  describe(`${entry.method} ${entry.route}`, () => {
    for (const viewer of Object.keys(viewers)) {
      for (const state of Object.keys(states)) {
        const allowed = admits(entry.allowed, viewer, state);
        test(`${viewer} ${allowed ? '' : 'never '}${entry.does} when it is ${state}`, async () => {
          const ways = pathOf(entry, untouched[state]).includes(':id')
            ? untouched[state].addresses
            : [{ works: true }];
          for (const [way, { works }] of ways.entries()) {
            for (const asData of [false, true]) {
              await check({ entry, viewer, state, way, asData, allowed: allowed && works });
            }
          }
        });
      }
    }
  });
}

async function check({ entry, viewer, state, way, asData, allowed }) {
  const writes = allowed && entry.method !== 'GET';
  const memorial = writes ? await furnishMemorial(stage, state) : untouched[state];
  const person = await viewers[viewer]({ ...stage, memorial });
  const page = pathOf(entry, memorial).replace(':id', memorial.addresses[way].address);
  const path = asData ? page.replace(/\?|$/, '.data$&') : page;

  const before = await everythingStored();
  const response = await (entry.form ? person.post(path, await entry.form(memorial)) : person.get(path));
  await stage.site.worker.drain();
  const after = await everythingStored();

  if (writes) expect(after, path).not.toEqual(before);
  else expect(after, path).toEqual(before);

  // React Router sends the redirect of a data request as a 202.
  const status = response.status === 202 ? 302 : response.status;
  if (allowed) expect(writes ? [200, 302, 303] : [200], path).toContain(status);
  else expect(entry.refusal, path).toContain(status);

  const shown = entry.shows?.(memorial) ?? [];
  const held = shown.filter((word) => response.body.includes(word));
  if (allowed) expect(held, path).toEqual(shown);
  else if (shown.length > 0) expect(held, path).not.toEqual(shown);

  const secrets = [
    ...(admits(insiders, viewer, state) ? [] : memorial.forReaders),
    ...(admits(keepers, viewer, state) ? [] : memorial.forKeepers),
  ];
  const sent = path + (entry.form ? new URLSearchParams(await entry.form(memorial)) : '');
  const landing = await person.follow(response);
  const heard = [response, landing].map(({ headers, body }) => [...headers].join() + body).join();
  expect(
    secrets.filter((secret) => heard.includes(secret) && !sent.includes(secret)),
    path,
  ).toEqual([]);
}

function admits(audience, viewer, state) {
  return audience[viewer]?.includes(state) ?? false;
}

function pathOf(entry, memorial) {
  return entry.path?.(memorial) ?? `/${entry.route}`;
}

/** Every row. Asking for a memorial's lock sets `updated_at`, which alone is no change. */
async function everythingStored() {
  const rows = await Promise.all(tables.map((table) => rowsOf(stage.site, table)));
  const lines = rows.flat().map(({ updated_at, ...row }) => JSON.stringify(row));
  return lines.sort().join('\n');
}

import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { handoverEntries } from '../access/entries/handover';
import { matrix, withoutMemorials } from '../access/matrix';
import { mutate, mutationsOf, nulInEachValue } from './mutations';
import { seedFor, timeLimit, tries } from './runs';
import { submissions } from './submissions';
import { toWire } from './wire';
import { buildWorld } from './world';

/** A plain form or link, `fetch` from one of our scripts, and the router's data request. */
const ways = fc.constantFrom('plain', 'script', 'data');

let world;
beforeAll(async () => {
  world = await buildWorld(new Set(submissions.map(({ state }) => state)));
}, 300_000);
afterAll(() => world.site.close());

// The access tests hold the matrix to the route table.
test('every loader and action has a valid request to start from', () => {
  const served = [
    ...[...matrix, ...handoverEntries].map(({ method, route }) => `${method} ${route}`),
    ...Object.entries(withoutMemorials)
      .filter(([route]) => route !== 'root')
      .flatMap(([route, methods]) => methods.map((method) => `${method} ${route.replace(/^\//, '')}`)),
  ];
  const tried = submissions.map(({ method, route }) => `${method === 'HEAD' ? 'GET' : method} ${route}`);
  expect(served.filter((request) => !tried.includes(request))).toEqual([]);
});

test("an error in a request's log is noticed", () => {
  world.site.platform.log.child({ requestId: '1' }).error('Planted');
  expect(world.takeErrors()).toEqual([expect.stringContaining('Planted')]);
});

for (const [index, entry] of submissions.entries()) {
  const name = `${entry.method} /${entry.route} (${entry.does ?? entry.form?.intent ?? index})`;
  test(`no change to ${name} gives a server error`, { timeout: timeLimit }, async () => {
    const valid = await validRequest(entry);
    const { status, text, location } = await send(valid, 'plain');
    if (entry.success) expect(entry.success, text).toContain(status);
    else expect(status, text).toBeLessThan(400);
    if (entry.viewer !== 'visitor') expect(location ?? '').not.toMatch(/^\/login\?returnTo/);

    const examples = nulInEachValue(valid).map((mutations) => [mutations, 'plain']);
    await fc.assert(
      fc.asyncProperty(mutationsOf(valid), ways, async (mutations, way) => {
        await send(mutations.reduce(mutate, await validRequest(entry)), way);
      }),
      { ...tries(entry.costly ? 2 : 6, examples), seed: seedFor(name), endOnFailure: true },
    );
  });
}

async function validRequest({ method, route, viewer, state, bytes, ...entry }) {
  const memorial = world.memorials[state];
  const pairsOf = async (given) => {
    const values = (await (typeof given === 'function' ? given(world, memorial) : given)) ?? {};
    const pairs = Symbol.iterator in values ? [...values] : Object.entries(values);
    return Promise.all(
      pairs.map(async ([name, value]) => [
        name,
        value instanceof File ? { name: value.name, bytes: Buffer.from(await value.arrayBuffer()) } : value,
      ]),
    );
  };
  return {
    ...{ method, route, bytes },
    params: await pairsOf(entry.params ?? (route.includes(':id') ? { id: memorial.id } : {})),
    query: await pairsOf(entry.query),
    fields: await pairsOf(entry.form),
    headers: await pairsOf(entry.headers),
    cookies: [...world.people[viewer].cookies],
  };
}

async function send(request, way) {
  const { site, snapshot, takeErrors } = world;
  const { path, ...init } = toWire(request, way);
  const person = site.visitor();
  // Joined as text, so that a path which starts with two slashes cannot name another host.
  const response = await person.request(site.url + path, init);
  const statuses = [response.status];

  // What was stored must also be fit to show.
  if (request.method !== 'GET' && response.location) {
    const next = new URL(response.location, site.url);
    expect(next.origin).toBe(site.url);
    person.cookies = new Map([
      ...request.cookies.filter(([, value]) => /^[\w.%-]+$/.test(value)),
      ...person.cookies,
    ]);
    statuses.push((await person.get(next)).status);
  }
  if (request.method !== 'GET' && response.status < 400) await snapshot.restore();
  else await site.db.deleteFrom('rate_limits').execute();

  expect(takeErrors(), path).toEqual([]);
  expect(Math.max(...statuses), path).toBeLessThan(500);
  return response;
}

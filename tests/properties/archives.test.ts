import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { downloadCopy, sendCopy, zipOf } from '../keepsakes/import-steps';
import { addPhoto, publish, sendTribute, sharePhotos } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { openSite } from '../support/start-site';
import { awkwardJson, awkwardText, damage, damaged } from './awkward';
import { timeLimit, tries } from './runs';
import { watchErrors } from './watch-errors';

let site;
let owner;
let original;
let takeErrors;

beforeAll(async () => {
  site = await openSite();
  takeErrors = watchErrors(site);
  owner = await site.visitor().register();
  const memorial = await publish(owner, {
    ...{ birthDate: '2010', passingDate: '2024-01-05', tribute: 'A good friend.', story: 'She came home.' },
    ...{
      'favorite.toy': 'A ball',
      'answer.sleep': 'The stairs',
      milestoneDate: '2012',
      milestoneTitle: 'A swim',
    },
  });
  await addPhoto(owner, memorial, await jpegPhoto({ width: 24, height: 20 }));
  await sharePhotos(owner, memorial, 'At the lake.', {
    'lake.jpg': await jpegPhoto({ width: 20, height: 20 }),
  });
  await sendTribute(owner, memorial, { intent: 'candle' });
  const { files, copy } = await downloadCopy(owner, memorial);
  const listed = JSON.stringify(copy);
  const needed = Object.entries(files).filter(
    ([name]) => name === 'memorial.json' || listed.includes(`"${name}"`),
  );
  original = { copy, files: Object.fromEntries(needed) };
  expect(await tryImport(await zipOf(original.files))).toBe(200);
});
afterAll(() => site.close());

test('no value in memorial.json gives a server error, then or later', { timeout: timeLimit }, async () => {
  const places = placesIn(original.copy);
  // What a database may refuse is tried wherever it fits, and not left to chance.
  const examples = places.flatMap((place) => {
    const value = place.reduce((parent, key) => parent[key], original.copy);
    if (typeof value === 'number') return [[place, 2 ** 53 - 1]];
    return typeof value === 'string' || value === null ? [[place, `${value ?? ''}\0\ud800`]] : [];
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...places), awkwardJson, async (place, value) => {
      const copy = structuredClone(original.copy);
      place.slice(0, -1).reduce((parent, key) => parent[key], copy)[place.at(-1)] = value;
      await tryImport(await zipOf({ ...original.files, 'memorial.json': JSON.stringify(copy) }));
    }),
    { ...tries(30, examples), endOnFailure: true },
  );
});

test('no key in memorial.json and no broken JSON gives a server error', { timeout: timeLimit }, async () => {
  const json = JSON.stringify(original.copy);
  const renamed = fc
    .tuple(fc.constantFrom('"toy"', '"sleep"', '"pet"'), awkwardText)
    .map(([key, text]) => json.replace(key, () => JSON.stringify(text)));
  const broken = damage.map((harm) => damaged(json, harm));
  await fc.assert(
    fc.asyncProperty(fc.oneof(renamed, broken, awkwardText), async (content) => {
      await tryImport(await zipOf({ ...original.files, 'memorial.json': content }));
    }),
    { ...tries(30, [['['.repeat(100_000)], ['null']]), endOnFailure: true },
  );
});

test('no damage to the zip gives a server error', { timeout: timeLimit }, async () => {
  const zip = await zipOf(original.files, { mtime: new Date(2020, 0) });
  const directory = zip.indexOf('PK\x01\x02');
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(0, directory), damage, async (from, harm) => {
      await tryImport(Buffer.concat([zip.subarray(0, from), damaged(zip.subarray(from), harm)]));
    }),
    { ...tries(40), endOnFailure: true },
  );
});

async function tryImport(zip) {
  await site.db.deleteFrom('rate_limits').execute();
  const response = await sendCopy(owner, zip);
  const later = [];
  for (const id of response.status === 200 ? response.json().ids : []) {
    later.push(await sendTribute(owner, { path: `/memorial/${id}` }, { intent: 'candle' }));
    for (const page of ['', '/edit']) later.push(await owner.get(`/memorial/${id}${page}`));
  }
  expect(takeErrors()).toEqual([]);
  expect([200, 413, 422]).toContain(response.status);
  expect(later.map(({ status }) => status).filter((status) => status >= 500)).toEqual([]);
  return response.status;
}

/** The keys that lead to each value, at every depth. */
function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [
    [key],
    ...placesIn(child).map((rest) => [key, ...rest]),
  ]);
}

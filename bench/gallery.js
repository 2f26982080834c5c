import { importSource } from './support/import-source.js';
import { machine, percentile } from './support/measure.js';
import { withServer } from './support/server.js';

const targetMs = 50;
const memorials = 100_000;
const warmUps = 10;
const rounds = 60;

/** @type {typeof import('./support/seed')} */
const { seedMemorials } = await importSource('bench/support/seed.ts');

await withServer(async (url, settings) => {
  const listed = await seedMemorials(settings, memorials);
  /** @param {number} place */
  const after = (place) => `before=${listed.at(place)?.publishedAt}_${listed.at(place)?.id}`;
  const cases = [
    { name: 'First page', query: '' },
    { name: 'Middle page', query: after(listed.length >> 1) },
    { name: 'Last page', query: after(-25) },
    { name: 'Rare kind', query: 'kind=horse' },
    { name: 'Common search', query: 'q=bella' },
    { name: 'Rare search', query: 'q=guspipzu' },
    { name: 'One-letter search', query: 'q=a' },
    { name: 'Search with no match', query: 'q=nobody+at+all', empty: true },
    { name: 'No match within a kind', query: 'q=nobody+at+all&kind=other', empty: true },
  ].map((one) => ({ ...one, cards: 0, times: /** @type {number[]} */ ([]) }));

  // A page that runs no query shows how much of each figure is the machine's other work.
  const baseline = [];

  // The cases are interleaved, so that other load on the machine affects them equally.
  for (let round = -warmUps; round < rounds; round++) {
    baseline.push((await timed(`${url}/login`)).ms);
    for (const one of cases) {
      const { ms, body } = await timed(`${url}/gallery?${one.query}`);
      one.cards = body.split('<article').length - 1;
      if ((one.cards === 0) !== Boolean(one.empty)) throw new Error(`${one.name} showed ${one.cards} cards.`);
      if (round >= 0) one.times.push(ms);
    }
  }

  console.log(machine());
  console.log(`${settings.DATABASE_URL ? 'PostgreSQL' : 'SQLite'}, ${listed.length} of ${memorials} listed`);
  console.table(
    cases.map(({ name, cards, times }) => ({
      name,
      cards,
      'median (ms)': percentile(times, 50),
      '95th (ms)': percentile(times, 95),
    })),
  );
  const [median, slow] = [percentile(baseline.slice(warmUps), 50), percentile(baseline.slice(warmUps), 95)];
  console.log(`/login, for comparison: median ${median} ms, 95th ${slow} ms`);
  for (const path of ['/sitemap.xml', '/sitemap.xml?part=1', '/sitemap.xml?part=11']) {
    console.log(`${path}, once: ${Math.round((await timed(url + path)).ms)} ms`);
  }
  const slowest = Math.max(...cases.map(({ times }) => percentile(times, 95)));
  console.log(`Slowest 95th percentile: ${slowest} ms. Target: under ${targetMs} ms.`);
  if (slowest >= targetMs) process.exitCode = 1;
});

/** @param {string} url */
async function timed(url) {
  const start = performance.now();
  const response = await fetch(url, { redirect: 'manual' });
  const body = await response.text();
  if (response.status !== 200) throw new Error(`${url} answered ${response.status}.`);
  return { ms: Number((performance.now() - start).toFixed(1)), body };
}

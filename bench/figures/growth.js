import { setTimeout as sleep } from 'node:timers/promises';
import { importSource } from '../support/import-source.js';
import { percentile, uncached } from '../support/measure.js';
import { publishMemorial } from '../support/owner.js';
import { publishReferencePage } from '../support/reference-page.js';
import { withServer } from '../support/server.js';

const warmUps = 30;
const rounds = 100;

/** @typedef {{ what: string, url: string, cookie: string, shows: string, times: number[] }} Case */

/** @returns {AsyncGenerator<import('./figure').Figure>} */
export async function* growth() {
  const [small, large] = await withSite(10_000, (small) =>
    withSite(100_000, async (large) => {
      for (let round = -warmUps; round < rounds; round++) {
        for (const one of small.flatMap((one, at) => [one, large[at] ?? one])) {
          const ms = await timeCase(one);
          if (round >= 0) one.times.push(ms);
        }
      }
      return [small, large];
    }),
  );

  for (const [at, { what, times }] of large.entries()) {
    const [before, after] = [percentile(small[at]?.times ?? [], 50), percentile(times, 50)];
    yield {
      what,
      measured: `${after.toFixed(1)} ms, ${(after / before).toFixed(2)} times the baseline`,
      baseline: `${before.toFixed(1)} ms at a tenth of the size`,
      target: 'at most 1.5',
      met: after / before <= 1.5,
    };
  }
}

/**
 * @template T
 * @param {number} memorials
 * @param {(cases: Case[]) => Promise<T>} work
 * @returns {Promise<T>}
 */
function withSite(memorials, work) {
  return withServer(async (url, settings) => {
    /** @type {typeof import('../support/seed')} */
    const { seedMemorials } = await importSource('bench/support/seed.ts');
    /** @type {typeof import('../support/seed-tributes')} */
    const { seedMemories } = await importSource('bench/support/seed-tributes.ts');

    const reference = await publishReferencePage(url, settings);
    const wall = await publishMemorial(url, { privacy: 'public' });
    const memories = memorials / 10;
    const middle = await seedMemories(settings, wall.page.slice(-36), memories);
    await seedMemorials(settings, memorials);
    // Seeding SQLite blocks the event loop. Give this process time to notice that its idle connections
    // closed.
    await sleep(1000);

    const count = memories.toLocaleString('en-US');
    const cases = [
      { what: 'Reference page at 100,000 memorials', url: reference.page, cookie: '', shows: 'Bella' },
      { what: 'The same, rendered afresh', url: reference.page, cookie: uncached, shows: 'Bella' },
      { what: 'Dashboard', url: `${url}/dashboard`, cookie: reference.cookie, shows: 'Bella' },
      { what: 'Gallery', url: `${url}/gallery`, cookie: '', shows: '<article' },
      { what: 'Wall of 10,000 memories, rendered afresh', url: wall.page, cookie: uncached, shows: count },
      {
        what: 'Its middle page',
        url: `${wall.page}?before=${middle}`,
        cookie: uncached,
        shows: 'at the gate',
      },
      { what: 'Its owner’s dashboard', url: `${url}/dashboard`, cookie: wall.cookie, shows: count },
    ];
    return work(cases.map((one) => ({ ...one, times: [] })));
  });
}

/** @param {Case} one */
async function timeCase({ url, cookie, shows }) {
  const start = performance.now();
  const body = await (await fetch(url, { headers: { cookie } })).text();
  const ms = performance.now() - start;
  if (!body.includes(shows)) throw new Error(`${url} did not show "${shows}".`);
  return ms;
}

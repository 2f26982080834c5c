import { setTimeout as sleep } from 'node:timers/promises';
import { withBareServer } from '../support/bare.js';
import { lightCandles } from '../support/candles.js';
import { requestsPerSecond } from '../support/load.js';
import { percentile } from '../support/measure.js';
import { publishReferencePage } from '../support/reference-page.js';
import { withServer } from '../support/server.js';

const headers = { 'accept-encoding': 'gzip, deflate, br' };
const seconds = 5;
const rounds = 3;

/** @returns {AsyncGenerator<import('./figure').Figure>} */
export async function* throughput() {
  const { bare, quiet, busy, oldest, lit, counted } = await withServer(
    async (url, settings) => {
      const { page } = await publishReferencePage(url, settings);
      const path = new URL(page).pathname;
      return withBareServer(url, [{ path, headers }], (bare) => measureInterleaved(page, bare.url + path));
    },
    { LOG_LEVEL: 'info' },
  );

  const share = process.env.TEST_DATABASE_URL ? 0.12 : 0.33;
  yield {
    what: 'Reference page',
    measured: `${quiet} requests a second, ${(quiet / bare).toFixed(2)} of the baseline`,
    baseline: String(bare),
    target: `at least ${share}`,
    met: quiet / bare >= share,
  };
  yield {
    what: 'While 100 candles a second arrive',
    measured: `${busy} requests a second, ${(busy / quiet).toFixed(2)} of the baseline`,
    baseline: `${quiet} with none`,
    target: 'at least 0.5',
    met: busy / quiet >= 0.5,
  };
  yield { what: 'Oldest count shown', measured: `${oldest} ms`, target: '1000 ms', met: oldest <= 1000 };
  yield { what: 'Candles counted', measured: String(counted), target: `all ${lit}`, met: counted === lit };
}

/**
 * Interleaves the cases, so that other load on the machine affects them equally. The first round is a
 * warm-up.
 * @param {string} page
 * @param {string} barePage
 */
async function measureInterleaved(page, barePage) {
  const rates = [];
  for (let round = 0; round <= rounds; round++) {
    const [bare, quiet] = [await rateOf(barePage), await rateOf(page)];
    const lighting = lightCandles(page, seconds * 100);
    const [busy, candles, samples] = await Promise.all([rateOf(page), lighting, watchCount(page)]);
    // A page's staleness is the age of the oldest acknowledged candle that its count does not include.
    const ages = samples.flatMap(({ askedAt, count }) =>
      candles.filter((candle) => candle.count > count).map(({ answeredAt }) => askedAt - answeredAt),
    );
    rates.push({ bare, quiet, busy, oldest: ages.reduce((most, age) => Math.max(most, age), 0) });
  }
  await sleep(1000);

  const measured = rates.slice(1);
  const median = (/** @type {'bare' | 'quiet' | 'busy'} */ name) =>
    Math.round(
      percentile(
        measured.map((rate) => rate[name]),
        50,
      ),
    );
  return {
    bare: median('bare'),
    quiet: median('quiet'),
    busy: median('busy'),
    oldest: Math.round(Math.max(...rates.map(({ oldest }) => oldest))),
    lit: rates.length * seconds * 100,
    counted: await countOn(page),
  };
}

/** @param {string} url */
function rateOf(url) {
  return requestsPerSecond(url, headers, seconds);
}

/** @param {string} page */
async function watchCount(page) {
  const samples = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await sleep(100))
    samples.push({ askedAt: performance.now(), count: await countOn(page) });
  return samples;
}

/** @param {string} page */
async function countOn(page) {
  const [, count] = />([\d,]+) candles?</.exec(await (await fetch(page)).text()) ?? [];
  if (!count) throw new Error('The page shows no count of candles.');
  return Number(count.replaceAll(',', ''));
}

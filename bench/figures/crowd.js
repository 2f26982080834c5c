import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../support/measure.js';
import { recordVisit } from '../support/record-visit.js';
import { publishReferencePage } from '../support/reference-page.js';
import { withServer } from '../support/server.js';
import { wholeVisit } from '../support/whole-visit.js';

/** @typedef {import('../support/whole-visit.js').Outcome} Outcome */

/** @returns {AsyncGenerator<import('./figure').Figure>} */
export async function* crowd() {
  yield* await withServer(
    async (url, settings) => {
      const { page } = await publishReferencePage(url, settings);
      const gets = await recordVisit(page);
      const visit = () => wholeVisit(page, gets);

      const steady = await arrive(100, 60, visit);
      const done = steady.map(({ ms, refused }) => (refused > 0 ? Infinity : ms));
      const rate = 200;
      const past = await arrive(rate, 15, visit);
      const words = past.map(({ pageMs, candleMs }) => Math.max(pageMs, candleMs));
      const shed = past.filter(({ refused }) => refused > 0).length;
      return [
        {
          what: '100 visits a second for a minute, each with a candle and ten seconds of stream',
          measured: `99% done in ${ms(done, 99)}, half in ${ms(done, 50)}`,
          target: '99% within 1 s',
          met: percentile(done, 99) <= 1000,
        },
        {
          what: `${rate} a second for 15 s, the slower of each visit’s page and candle`,
          measured: `99% in ${ms(words, 99)}, half in ${ms(words, 50)}; ${shed} of ${past.length} visits lacked a photo or the stream`,
          target: 'every page and candle is answered',
          met: words.every(Number.isFinite),
        },
      ];
    },
    { LOG_LEVEL: 'info' },
  );
}

/**
 * Visits arrive on time however slow the earlier ones are.
 * @param {number} rate
 * @param {number} seconds
 * @param {() => Promise<Outcome>} visit
 * @returns {Promise<Outcome[]>}
 */
async function arrive(rate, seconds, visit) {
  const start = performance.now();
  const visits = [];
  while (visits.length < rate * seconds) {
    const due = start + (1000 * visits.length) / rate;
    if (due > performance.now()) await sleep(due - performance.now());
    // If this process is late, that counts against the visit.
    const late = Math.max(0, performance.now() - due);
    visits.push(visit().then((outcome) => ({ ...outcome, ms: outcome.ms + late })));
  }
  return Promise.all(visits);
}

/**
 * @param {number[]} times
 * @param {number} rank
 */
function ms(times, rank) {
  return `${Math.round(percentile(times, rank))} ms`;
}

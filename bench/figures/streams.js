import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { lightCandles, nextIp } from '../support/candles.js';
import { memoryOf, percentile } from '../support/measure.js';
import { publishReferencePage } from '../support/reference-page.js';
import { withServer } from '../support/server.js';

const audience = 5000;
const singleCandles = 5;
const flood = 1000;

/** @returns {AsyncGenerator<import('./figure').Figure>} */
export async function* streams() {
  yield* await withServer(async (url, settings, pid, restart) => {
    const { page } = await publishReferencePage(url, settings);
    // Restart, so that peak memory measures the streams and not the resizing of the photos.
    pid = await restart();

    /** For each stream, when it first received each count. @type {Float64Array[]} */
    const receivedAt = [];
    while (receivedAt.length < audience)
      receivedAt.push(...(await Promise.all(Array.from({ length: 250 }, () => watch(page)))));

    const single = [];
    for (let lit = 0; lit < singleCandles; lit++) {
      await sleep(1500);
      single.push(...(await lightCandles(page, 1)));
    }
    await sleep(1500);
    const many = await lightCandles(page, flood);
    await sleep(3000);

    const { peak } = memoryOf(pid);
    return [
      delayFigure('One candle at a time', single, receivedAt),
      delayFigure('100 candles a second', many, receivedAt),
      { what: 'Peak memory', measured: `${peak} MB`, target: 'under 500 MB', met: peak < 500 },
    ];
  });
}

/**
 * @param {string} when
 * @param {import('../support/candles.js').Candle[]} candles
 * @param {Float64Array[]} receivedAt
 * @returns {import('./figure').Figure}
 */
function delayFigure(when, candles, receivedAt) {
  const delays = candles.map(
    ({ count, sentAt }) =>
      percentile(
        receivedAt.map((times) => times[count] ?? Infinity),
        99,
      ) - sentAt,
  );
  const [median, worst] = [50, 100].map((rank) => Math.round(percentile(delays, rank)));
  return {
    what: `${when}, until 99% of 5,000 streams have it`,
    measured: `median ${median ?? ''} ms, slowest candle ${worst ?? ''} ms`,
    target: '1000 ms',
    met: Math.max(...delays) <= 1000,
  };
}

/**
 * @param {string} page
 * @returns {Promise<Float64Array>} Resolves at the first event, and fills up afterwards.
 */
function watch(page) {
  const times = new Float64Array(singleCandles + flood + 1).fill(Infinity);
  const headers = { accept: 'text/event-stream', 'x-forwarded-for': nextIp() };
  let known = 0;
  return new Promise((resolve, reject) => {
    get(`${page}/live`, { headers, agent: false }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`A stream got ${String(response.statusCode)}.`));
      response.setEncoding('utf8').on('data', (/** @type {string} */ chunk) => {
        resolve(times);
        const count = Number(/"candles":(\d+),/.exec(chunk.slice(chunk.lastIndexOf('"candles":')))?.[1] ?? 0);
        if (count > known) times.fill(performance.now(), known + 1, (known = count) + 1);
      });
    }).on('error', reject);
  });
}

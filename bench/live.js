import { get, request } from 'node:http';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { publishMemorial } from './support/owner.js';
import { withServer } from './support/server.js';

const targetMs = 1000;
const streams = 5000;
const candlesPerSecond = 100;
const candles = 10 * candlesPerSecond;

/** When each candle was sent, by the count that it made. @type {number[]} */
const sentAt = [];
/** When the last stream heard of each count. @type {number[]} */
const heardAt = [];
let finished = 0;

await withServer(async (url) => {
  const { page } = await publishMemorial(url);
  for (let first = 0; first < streams; first += 250)
    await Promise.all(Array.from({ length: 250 }, (_, index) => watch(page, first + index)));

  const start = performance.now();
  const lit = [];
  for (let index = 0; index < candles; index++) {
    const early = start + (index * 1000) / candlesPerSecond - performance.now();
    if (early > 0) await sleep(early);
    lit.push(lightCandle(page, index));
  }
  await Promise.all(lit);
  for (let waited = 0; finished < streams && waited < 100; waited++) await sleep(100);
});

const delays = sentAt.flatMap((sent, count) => Math.round((heardAt[count] ?? Infinity) - sent));
delays.sort((a, b) => a - b);
const slowest = delays.at(-1) ?? Infinity;
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}`,
);
console.log(`${finished} of ${streams} streams heard all ${candles} candles.`);
console.log(`From a tap to the last stream: median ${delays[candles / 2]} ms, slowest ${slowest} ms.`);
console.log(`Target: under ${targetMs} ms.`);
if (finished < streams || slowest >= targetMs) process.exitCode = 1;

/**
 * @param {string} page
 * @param {number} index
 */
function watch(page, index) {
  const headers = { accept: 'text/event-stream', ...addressOf(index) };
  let heard = 0;
  return new Promise((resolve, reject) => {
    get(`${page}/live`, { headers, agent: false }, (response) => {
      response.setEncoding('utf8').on('data', (chunk) => {
        resolve(undefined);
        const count = Number(/.*"candles":(\d+),/s.exec(chunk)?.[1] ?? 0);
        if (count === candles && heard < candles) finished += 1;
        const now = performance.now();
        while (heard < count) heardAt[++heard] = now;
      });
    }).on('error', reject);
  });
}

/**
 * @param {string} page
 * @param {number} index
 */
function lightCandle(page, index) {
  const sent = performance.now();
  const headers = { 'content-type': 'application/x-www-form-urlencoded', ...addressOf(index) };
  return new Promise((resolve, reject) => {
    request(`${page}/tributes`, { method: 'POST', headers }, (response) => {
      response.toArray().then((chunks) => {
        if (response.statusCode !== 200) reject(new Error(`A candle got ${response.statusCode}.`));
        else resolve((sentAt[JSON.parse(chunks.join('')).counts.candles] = sent));
      }, reject);
    })
      .on('error', reject)
      .end('intent=candle');
  });
}

/** @param {number} index */
function addressOf(index) {
  return { 'x-forwarded-for': `198.18.${index >> 8}.${index & 255}` };
}

import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** @typedef {{ count: number, sentAt: number, answeredAt: number }} Candle */

const agent = new Agent({ keepAlive: true, timeout: 5000 });
let visitors = 0;

/**
 * Rate limits stay on, so each simulated visitor sends a different IP in X-Forwarded-For.
 * @returns {string}
 */
export function nextIp() {
  visitors += 1;
  return `198.19.${(visitors >> 8) & 255}.${visitors & 255}`;
}

/**
 * Lights 100 candles a second, without waiting for earlier responses.
 * @param {string} page
 * @param {number} count
 * @returns {Promise<Candle[]>}
 */
export async function lightCandles(page, count) {
  const start = performance.now();
  const lit = [];
  for (let index = 0; index < count; index++) {
    const early = start + index * 10 - performance.now();
    if (early > 0) await sleep(early);
    lit.push(lightCandle(page));
  }
  return Promise.all(lit);
}

/**
 * @param {string} page
 * @returns {Promise<Candle>}
 */
async function lightCandle(page) {
  const sentAt = performance.now();
  const headers = { 'content-type': 'application/x-www-form-urlencoded', 'x-forwarded-for': nextIp() };
  /** @type {import('node:http').IncomingMessage} */
  const response = await new Promise((resolve, reject) => {
    request(`${page}/tributes`, { method: 'POST', headers, agent }, resolve)
      .on('error', reject)
      .end(`intent=candle&key=${crypto.randomUUID()}`);
  });
  if (response.statusCode !== 200) throw new Error(`A candle got ${String(response.statusCode)}.`);
  const { counts } = /** @type {{ counts: { candles: number } }} */ (await json(response));
  return { count: counts.candles, sentAt, answeredAt: performance.now() };
}

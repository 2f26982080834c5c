import { setTimeout as sleep } from 'node:timers/promises';
import { nextIp } from './candles.js';
import { Connection, encodeRequest } from './connection.js';

/**
 * @typedef {object} Outcome Times are Infinity for what failed.
 * @property {number} ms From arrival until every file, the stream's first event and the candle's answer have come.
 * @property {number} pageMs
 * @property {number} candleMs
 * @property {number} refused Requests that were not answered with a 200.
 */

const connectionsOfABrowser = 6;
const streamSeconds = 10;
const giveUpAfter = 60_000;

/**
 * One phone's visit, on new connections from an address of its own: the page, then its files six at a time, then
 * the live stream and a candle. It resolves once it has listened to the stream for ten seconds.
 * @param {string} page
 * @param {import('./record-visit.js').Get[]} gets
 * @returns {Promise<Outcome>}
 */
export async function wholeVisit(page, gets) {
  const start = performance.now();
  const { pathname } = new URL(page);
  const from = { 'x-forwarded-for': nextIp() };
  const waiting = [...gets];
  let refused = 0;

  /**
   * @param {Connection} connection
   * @param {{ path: string, headers: Record<string, string>, body?: string }} request
   * @param {string} [until]
   */
  async function time(connection, request, until) {
    const sent = performance.now();
    const bytes = encodeRequest(page, { ...request, headers: { ...request.headers, ...from } });
    const status = await connection.send(bytes, until).catch(() => 0);
    if (status !== 200) refused += 1;
    return status === 200 ? performance.now() - sent : Infinity;
  }

  /** @param {Connection} connection */
  async function fetchFiles(connection) {
    for (let get = waiting.shift(); get; get = waiting.shift()) await time(connection, get);
  }

  const first = new Connection(page);
  const connections = [first];
  const patience = setTimeout(() => connections.forEach((one) => one.close()), giveUpAfter);
  const [html] = waiting.splice(0, 1);
  const pageMs = html ? await time(first, html) : Infinity;

  const last = new Connection(page);
  while (connections.length < connectionsOfABrowser - 1) connections.push(new Connection(page));
  connections.push(last);
  await Promise.all(connections.map(fetchFiles));

  const [candleMs] = await Promise.all([
    time(first, {
      path: `${pathname}/tributes`,
      headers: { 'content-type': 'application/x-www-form-urlencoded', accept: 'application/json' },
      body: `intent=candle&key=${crypto.randomUUID()}`,
    }),
    time(last, { path: `${pathname}/live`, headers: { accept: 'text/event-stream' } }, '\n\n\r\n'),
  ]);
  const ms = performance.now() - start;

  clearTimeout(patience);
  await sleep(streamSeconds * 1000);
  for (const connection of connections) connection.close();
  return { ms, pageMs, candleMs, refused };
}

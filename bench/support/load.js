import { Connection, encodeRequest } from './connection.js';

const connections = 50;

/**
 * Requests a page repeatedly on keep-alive connections, one request at a time on each.
 * @param {string} url
 * @param {Record<string, string>} headers
 * @param {number} seconds
 * @returns {Promise<number>} Complete 200 responses a second.
 */
export function requestsPerSecond(url, headers, seconds) {
  const { pathname, search } = new URL(url);
  const visit = [encodeRequest(url, { path: pathname + search, headers })];
  return visitsPerSecond(url, () => visit, seconds);
}

/**
 * Each keep-alive connection makes one whole visit after another, one request at a time.
 * @param {string} url
 * @param {() => Buffer[]} nextVisit
 * @param {number} seconds
 * @returns {Promise<number>} Visits a second in which every response was a complete 200.
 */
export async function visitsPerSecond(url, nextVisit, seconds) {
  const start = performance.now();
  let visits = 0;
  await Promise.all(
    Array.from({ length: connections }, async () => {
      const connection = new Connection(url);
      while (performance.now() < start + seconds * 1000) {
        for (const request of nextVisit()) {
          const status = await connection.send(request);
          if (status !== 200) throw new Error(`Under load the server answered ${status}.`);
        }
        visits += 1;
      }
      connection.close();
    }),
  );
  return (1000 * visits) / (performance.now() - start);
}

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * The baseline: a process of bare `node:http` that answers these requests with the same headers and bytes as the
 * site, from memory.
 * @template T
 * @param {string} url
 * @param {import('./record-visit.js').Get[]} gets
 * @param {(bare: { url: string, pid: number, readyMs: number }) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withBareServer(url, gets, work) {
  const responses = new Map();
  for (const { path, headers } of gets) {
    /** @type {import('node:http').IncomingMessage} */
    const response = await new Promise((resolve, reject) =>
      get(new URL(path, url), { headers }, resolve).on('error', reject),
    );
    if (response.statusCode !== 200) throw new Error(`${path} answered ${String(response.statusCode)}.`);
    responses.set(path, { headers: response.headers, body: await buffer(response) });
  }

  const start = performance.now();
  const server = fork(new URL('bare-server.js', import.meta.url), { serialization: 'advanced' });
  try {
    server.send(responses);
    const [port] = await once(server, 'message');
    const readyMs = Math.round(performance.now() - start);
    return await work({ url: `http://127.0.0.1:${String(port)}`, pid: server.pid ?? 0, readyMs });
  } finally {
    server.kill();
  }
}

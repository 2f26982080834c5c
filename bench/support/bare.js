import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * The baseline: a process of bare `node:http` that sends the same headers and bytes as this page, from memory.
 * @template T
 * @param {string} page
 * @param {Record<string, string>} headers
 * @param {(bare: { url: string, pid: number, readyMs: number }) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withBareServer(page, headers, work) {
  /** @type {import('node:http').IncomingMessage} */
  const response = await new Promise((resolve, reject) =>
    get(page, { headers }, resolve).on('error', reject),
  );
  const body = await buffer(response);

  const start = performance.now();
  const server = fork(new URL('bare-server.js', import.meta.url), { serialization: 'advanced' });
  try {
    server.send({ headers: response.headers, body });
    const [port] = await once(server, 'message');
    const readyMs = Math.round(performance.now() - start);
    return await work({ url: `http://127.0.0.1:${String(port)}/`, pid: server.pid ?? 0, readyMs });
  } finally {
    server.kill();
  }
}

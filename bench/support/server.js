import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const command = fileURLToPath(new URL('../../bin/pawlight.js', import.meta.url));

/**
 * Runs the production build as its own process, with an empty SQLite database, until `work` ends.
 * @template T
 * @param {(url: string) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withServer(work) {
  const folder = await mkdtemp(join(tmpdir(), 'pawlight-bench-'));
  const server = spawn(process.execPath, [command, 'serve'], {
    env: { PATH: process.env.PATH, PORT: '0', DATA_DIR: folder, TRUST_PROXY: '1', LOG_LEVEL: 'error' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    return await work(await addressOf(server.stdout));
  } finally {
    server.kill();
    await exited;
    await rm(folder, { recursive: true, force: true });
  }
}

/**
 * @param {import('node:stream').Readable} output
 * @returns {Promise<string>}
 */
async function addressOf(output) {
  for await (const line of createInterface(output)) {
    const [, url] = /ready at (\S+)/.exec(line) ?? [];
    if (!url) continue;
    output.resume();
    return url;
  }
  throw new Error('The server stopped before it was ready.');
}

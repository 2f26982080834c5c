import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { importSource } from './import-source.js';

const command = fileURLToPath(new URL('../../bin/pawlight.js', import.meta.url));

/**
 * Runs the production build as its own process, with an empty database, until `work` ends. The database is
 * on PostgreSQL when TEST_DATABASE_URL is set, and SQLite otherwise.
 * @template T
 * @param {(url: string, settings: Record<string, string>, pid: number) => Promise<T>} work
 * @param {Record<string, string>} overrides
 * @returns {Promise<T>}
 */
export async function withServer(work, overrides = {}) {
  /** @type {{ freshSettings(): Promise<{ settings: Record<string, string>, discard(): Promise<void> }> }} */
  const { freshSettings } = await importSource('tests/support/site.ts');
  const { settings, discard } = await freshSettings();
  const server = spawn(process.execPath, [command, 'serve'], {
    env: { PATH: process.env.PATH, ...settings, ...overrides },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    return await work(await addressOf(server.stdout), settings, server.pid ?? 0);
  } finally {
    server.kill();
    await exited;
    await discard();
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

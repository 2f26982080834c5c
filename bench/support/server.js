import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { importSource } from './import-source.js';

const command = fileURLToPath(new URL('../../bin/pawlight.js', import.meta.url));

/**
 * Runs the production build as its own process, with an empty database, until `work` ends. The database is
 * on PostgreSQL when TEST_DATABASE_URL is set, and SQLite otherwise. `restart` gives the new process's id.
 * @template T
 * @param {(url: string, settings: Record<string, string>, pid: number, restart: () => Promise<number>) => Promise<T>} work
 * @param {Record<string, string>} overrides
 * @returns {Promise<T>}
 */
export async function withServer(work, overrides = {}) {
  /** @type {{ freshSettings(overrides: object): Promise<{ settings: Record<string, string>, discard(): Promise<void> }> }} */
  const { freshSettings } = await importSource('tests/support/site.ts');
  const { settings, discard } = await freshSettings(overrides);
  let server = await serve(settings);
  try {
    return await work(server.url, settings, server.pid, async () => {
      await server.stop();
      server = await serve({ ...settings, PORT: new URL(server.url).port });
      return server.pid;
    });
  } finally {
    await server.stop();
    await discard();
  }
}

/**
 * The server logs to a file, so that the measuring process spends no time reading a pipe.
 * @param {Record<string, string>} settings
 */
async function serve(settings) {
  const path = join(settings.DATA_DIR ?? '', 'log');
  const log = openSync(path, 'w');
  const { PATH, NODE_OPTIONS } = process.env;
  const server = spawn(process.execPath, [command, 'serve'], {
    env: { PATH, NODE_OPTIONS, ...settings },
    stdio: ['ignore', log, 'inherit'],
  });
  closeSync(log);
  const exited = once(server, 'exit');
  const stop = () => (server.kill(), exited);

  while (server.exitCode === null) {
    const [, url] = /ready at (\S+)\s/.exec(readFileSync(path, 'utf8')) ?? [];
    if (url) return { url, pid: server.pid ?? 0, stop };
    await sleep(10);
  }
  throw new Error('The server stopped before it was ready.');
}

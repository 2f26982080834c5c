import { onTestFinished } from 'vitest';
import { spawnServer } from './server-process';
import { freshSettings } from './site';
import { Visitor } from './visitor';

/** `pawlight serve` as its own process, with a fresh database. It is killed when the test ends. */
export async function startProcess(overrides = {}) {
  const { settings, discard } = await freshSettings(overrides);
  onTestFinished(discard);
  const server = await spawnServer(settings);
  onTestFinished(() => server.kill());
  return { ...server, settings, visitor: () => new Visitor(server.url) };
}

import { onTestFinished } from 'vitest';
import { freshSettings } from './site';
import { Visitor } from './visitor';

// Before any test runs: imported after a test has started SeaweedFS, the build finds pino's export undefined on Node 20.
const { startPawlight } = await import('../../build/server/index.js');

/** The production build, in this process, with a fresh database. It stops when the test ends. */
export async function startSite(overrides = {}) {
  const site = await openSite(overrides);
  onTestFinished(site.close);
  return site;
}

/** The same, for a site that several tests share. The caller closes it. */
export async function openSite(overrides = {}) {
  const { settings, discard } = await freshSettings(overrides);
  const running = await startPawlight(settings);
  return {
    ...running,
    settings,
    db: running.platform.db,
    visitor: () => new Visitor(running.url),
    async close() {
      await running.stop();
      await discard();
    },
  };
}

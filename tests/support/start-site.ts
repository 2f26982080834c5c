import { onTestFinished } from 'vitest';
import { startPawlight } from '../../build/server/index.js';
import { withKnownFfmpeg } from './known-ffmpeg';
import { migratedSettings } from './site';
import { Visitor } from './visitor';

/** The production build, in this process, with a fresh database. It stops when the test ends. */
export async function startSite(overrides = {}) {
  const site = await openSite(overrides);
  onTestFinished(site.close);
  return site;
}

/** The same, for a site that several tests share. The caller closes it. */
export async function openSite(overrides = {}) {
  const { settings, discard } = await migratedSettings(overrides);
  const running = await startPawlight(withKnownFfmpeg(settings));
  const site = {
    ...running,
    settings,
    db: running.platform.db,
    visitor: () => new Visitor(running.url),
    async close() {
      await site.stop();
      await discard();
    },
  };
  return site;
}

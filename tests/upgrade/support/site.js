import { join } from 'node:path';
import { pawlightIn } from './program.js';
import { query } from './read-rows.js';

/** The build in `folder` with these settings, whose clock reads `time` now. It has a `url` once it serves. */
export function siteOf(folder, settings, time) {
  const database = settings.DATABASE_URL ?? join(settings.DATA_DIR, 'pawlight.db');
  return {
    folder,
    settings,
    database,
    dataDir: settings.DATA_DIR,
    pawlight: pawlightIn(folder, settings, time),
    query: (statement) => query(database, statement),
  };
}

export async function whileServing(site, work) {
  const server = await site.pawlight.serve();
  site.url = server.url;
  return work().finally(server.stop);
}

import { existsSync } from 'node:fs';
import { readConfig, StartupError, type Environment } from '~/platform/config.server';
import { openDatabase } from '~/platform/database/database.server';
import { appliedMigrations } from '~/platform/database/schema.server';
import { sqlitePath } from '~/platform/database/sqlite.server';
import { createLog } from '~/platform/log.server';
import type { SiteData } from '~/platform/platform.server';
import { openStore } from '~/platform/storage/open-store.server';
import { migrations } from '../migrations';

/**
 * Unlike `withSiteData`, this creates and migrates nothing. A mistyped DATA_DIR must not produce a successful
 * backup of an empty site, and a backup taken before an upgrade must not run the upgrade's migrations.
 */
export async function withExistingSite<T>(
  environment: Environment,
  work: (site: SiteData) => Promise<T>,
): Promise<T> {
  const config = readConfig(environment);
  const noSite = new StartupError(
    `There is no site in ${config.DATABASE_URL ? 'the database that DATABASE_URL names' : config.DATA_DIR}. ` +
      'Run this with the same settings as "pawlight serve".',
  );
  if (!config.DATABASE_URL && !existsSync(sqlitePath(config))) throw noSite;
  const log = createLog(config);
  const db = openDatabase(config, log);
  try {
    const applied = await appliedMigrations(db);
    if (applied.length === 0) throw noSite;
    if (applied.some((name) => !(name in migrations))) {
      throw new StartupError(
        'This database was written by a newer release of Pawlight. Run this with that release.',
      );
    }
    return await work({ config, db, log, files: await openStore(config) });
  } finally {
    await db.destroy();
  }
}

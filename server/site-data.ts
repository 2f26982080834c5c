import { mkdir } from 'node:fs/promises';
import { tablePolicies } from '~/features/admin/backups/table-policies';
import { readConfig, StartupError, type Config, type Environment } from '~/platform/config.server';
import { closeToDataApi } from '~/platform/database/close-to-data-api.server';
import { copyBeforeMigrating } from '~/platform/database/copy-before-migrating.server';
import { openDatabase } from '~/platform/database/database.server';
import { migrate } from '~/platform/database/migrate.server';
import { createLog, type Log } from '~/platform/log.server';
import type { SiteData } from '~/platform/platform.server';
import { openStore } from '~/platform/storage/open-store.server';
import { migrations } from '../migrations';

/** For a command that works on a site, running or not. */
export async function withSiteData<T>(
  environment: Environment,
  work: (site: SiteData) => Promise<T>,
): Promise<T> {
  const config = readConfig(environment);
  const site = await openSiteData(config, createLog(config));
  try {
    return await work(site);
  } finally {
    await site.db.destroy();
  }
}

/** Opens the store and the database, and migrates it. The caller closes `db`. */
export async function openSiteData(
  config: Config,
  log: Log,
  onAnnouncement?: (message: string) => void,
): Promise<SiteData> {
  await createDataFolder(config);
  const files = await openStore(config);
  const db = openDatabase(config, log, onAnnouncement);
  try {
    await copyBeforeMigrating({ db, config, log }, migrations);
    await migrate(db, migrations);
    await closeToDataApi(db, Object.keys(tablePolicies));
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return { config, db, files, log };
}

export async function createDataFolder(config: Config): Promise<void> {
  try {
    await mkdir(config.DATA_DIR, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new StartupError(`DATA_DIR could not be created: ${(error as Error).message}`);
  }
}

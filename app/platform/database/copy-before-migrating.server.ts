import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql, type Migration } from 'kysely';
import { StartupError } from '../config.server';
import type { SiteData } from '../platform.server';
import { syncToDisk } from '../storage/write-durably.server';
import { isPostgres } from './database.server';
import { appliedMigrations } from './schema.server';

const copiesKept = 3;

/**
 * Copies a SQLite database that has migrations pending. The copy is named after its last applied migration,
 * so an upgrade that fails at every start overwrites one copy and does not evict the older ones.
 */
export async function copyBeforeMigrating(
  { db, config, log }: Omit<SiteData, 'files'>,
  migrations: Record<string, Migration>,
): Promise<void> {
  if (isPostgres(db)) return;
  const folder = join(config.DATA_DIR, 'before-upgrade');
  const partial = join(folder, `${randomUUID()}.partial`);
  try {
    const applied = await appliedMigrations(db);
    const last = applied.at(-1);
    if (!last || Object.keys(migrations).every((name) => applied.includes(name))) return;

    const copy = join(folder, `${last}.db`);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(partial, '', { mode: 0o600 });
    await sql`vacuum into ${partial}`.execute(db);
    // If another process migrated meanwhile, this copy may be from after the upgrade. Keep that process's
    // copy.
    if ((await appliedMigrations(db)).length > applied.length) {
      await rm(partial);
      return;
    }
    await syncToDisk(partial);
    await rename(partial, copy);
    await syncToDisk(folder);
    log.info({ copy }, 'The database was copied before its upgrade');

    const others = (await readdir(folder)).filter((name) => name.endsWith('.db') && name !== `${last}.db`);
    for (const name of others.sort().slice(0, 1 - copiesKept)) await rm(join(folder, name), { force: true });
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new StartupError(
      `The database could not be copied to ${folder} before its upgrade, so nothing was changed: ${(error as Error).message}`,
    );
  }
}

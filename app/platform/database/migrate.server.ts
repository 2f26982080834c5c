import { Migrator, type Migration } from 'kysely';
import { StartupError } from '../config.server';
import type { Database } from './database.server';

/** Runs in one transaction, under an advisory lock on PostgreSQL and the write lock on SQLite. */
export async function migrate(db: Database, migrations: Record<string, Migration>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(migrations) } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;

  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new StartupError(
      'This database was written by a newer release of Pawlight. Nothing was changed. Upgrade Pawlight to open it.',
    );
  }
  const reason = error instanceof Error ? error.message || error.name : 'no reason was given';
  throw new StartupError(
    `The database (DATABASE_URL, or the file in DATA_DIR) could not be prepared: ${reason}`,
    {
      cause: error,
    },
  );
}

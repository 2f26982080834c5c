import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { Kysely, sql, type Migration } from 'kysely';
import { timestamp } from '~/lib/dates/time';
import type { Config } from '../config.server';
import type { Log } from '../log.server';
import { syncToDisk } from '../storage/write-durably.server';
import { openDatabase, type Database } from './database.server';
import { listenerName } from './postgres-listener.server';
import { appliedMigrations, hasAccounts, tableNames } from './schema.server';
import { lockSqliteFile, sqliteDialect, sqlitePath } from './sqlite.server';
import type { Tables } from './tables';

/**
 * What the database that would be replaced holds. `newer` and `foreign` occur only on PostgreSQL, which may
 * hold tables that are not ours to drop.
 */
export type DatabaseState = 'nothing' | 'accounts' | 'damaged' | 'running' | 'newer' | 'foreign';

interface Schema {
  migrations: Record<string, Migration>;
  /** The tables that are ours to drop. */
  tables: string[];
}

interface ReplacementPlan extends Schema {
  /** Throws if the existing database must not be replaced. */
  approve(state: DatabaseState): void;
  /** Fills the new, empty database. `db` is the transaction that builds it. */
  fill(db: Database, migrateTo: (name?: string) => Promise<void>): Promise<void>;
}

/** Inspects the database without creating or changing anything. */
export async function inspectDatabase(config: Config, log: Log, schema: Schema): Promise<DatabaseState> {
  if (config.DATABASE_URL) {
    const db = openDatabase(config, log);
    return inspectPostgres(db, schema).finally(() => db.destroy());
  }
  if (!existsSync(sqlitePath(config))) return 'nothing';
  const { state, release } = lockSqliteFile(sqlitePath(config));
  release();
  return state;
}

/**
 * The old database stays intact until the new one is complete. Returns the path that an old SQLite file was
 * moved to.
 */
export async function replaceDatabase(
  config: Config,
  log: Log,
  plan: ReplacementPlan,
): Promise<string | undefined> {
  if (!config.DATABASE_URL) return replaceSqlite(config, plan);
  const db = openDatabase(config, log);
  try {
    await db.transaction().execute(async (transaction) => {
      // A site that starts now waits here, as it would for a migration.
      await db.getExecutor().adapter.acquireMigrationLock(transaction, lockNames);
      plan.approve(await inspectPostgres(transaction, plan));
      const tables = [...plan.tables, 'kysely_migration'].map((table) => sql.table(table));
      await sql`drop table if exists ${sql.join(tables)} cascade`.execute(transaction);
      await build(transaction, plan);
      await sql`analyze`.execute(transaction);
    });
    return undefined;
  } finally {
    await db.destroy();
  }
}

const lockNames = { lockTable: 'kysely_migration_lock', lockRowId: 'migration_lock' };

async function inspectPostgres(db: Database, { migrations, tables }: Schema): Promise<DatabaseState> {
  const { rows } = await sql`select 1 from pg_stat_activity
    where datname = current_database() and application_name = ${listenerName}`.execute(db);
  if (rows.length > 0) return 'running';
  const applied = await appliedMigrations(db);
  if (applied.some((name) => !(name in migrations))) return 'newer';
  if (applied.length === 0 && (await tableNames(db)).some((name) => tables.includes(name))) return 'foreign';
  return (await hasAccounts(db)) ? 'accounts' : 'nothing';
}

async function replaceSqlite(config: Config, plan: ReplacementPlan): Promise<string | undefined> {
  const path = sqlitePath(config);
  const next = `${path}.restoring`;
  const { state, release } = lockSqliteFile(path);
  try {
    plan.approve(state);
    await removeSqliteFile(next);
    const db = new Kysely<Tables>({ dialect: sqliteDialect(next) });
    try {
      await db.transaction().execute((transaction) => build(transaction, plan));
      // Closing would also checkpoint, but would not report a full disk.
      await sql`pragma wal_checkpoint(truncate)`.execute(db);
      await db.destroy();
    } catch (error) {
      await db.destroy();
      await removeSqliteFile(next);
      throw error;
    }
  } finally {
    release();
  }

  // The old file's write-ahead log must move with it, or SQLite would replay it into the new file.
  const aside = state === 'nothing' ? undefined : `${path}.replaced-${timestamp().replaceAll(':', '-')}`;
  for (const ending of ['', '-wal']) {
    if (aside && existsSync(path + ending)) await rename(path + ending, aside + ending);
  }
  await removeSqliteFile(path);
  await rename(next, path);
  await syncToDisk(config.DATA_DIR);
  return aside;
}

async function removeSqliteFile(path: string): Promise<void> {
  for (const ending of ['', '-wal', '-shm']) await rm(path + ending, { force: true });
}

/**
 * Kysely's migrator cannot run inside a transaction, so this applies the migrations itself and records them
 * in Kysely's table.
 */
async function build(db: Database, plan: ReplacementPlan): Promise<void> {
  await sql`create table kysely_migration
    (name varchar(255) not null primary key, "timestamp" varchar(255) not null)`.execute(db);
  await plan.fill(db, async (target) => {
    const applied = await appliedMigrations(db);
    for (const [name, migration] of Object.entries(plan.migrations)) {
      if (!applied.includes(name)) {
        await migration.up(db);
        await sql`insert into kysely_migration values (${name}, ${timestamp()})`.execute(db);
      }
      if (name === target) return;
    }
  });
}

import { Kysely, PostgresAdapter, sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Config } from '../config.server';
import type { Log } from '../log.server';
import { postgresDialect } from './postgres.server';
import { sqliteDialect, sqlitePath } from './sqlite.server';
import type { Tables } from './tables';

/**
 * The root handle or a transaction. SQLite has one connection, so a query on the root handle from
 * inside a transaction waits for ever.
 */
export type Database = Kysely<Tables>;

/** `onAnnouncement` receives SQLite's announcements. PostgreSQL's arrive through `listenToOtherProcesses`. */
export function openDatabase(config: Config, log: Log, onAnnouncement?: (message: string) => void): Database {
  const dialect = config.DATABASE_URL
    ? postgresDialect(config.DATABASE_URL, log)
    : sqliteDialect(sqlitePath(config), onAnnouncement);
  return new Kysely<Tables>({ dialect });
}

export function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** A suffix for a query that claims work, so that two processes never claim the same row. */
export function skipLocked(db: Database): RawBuilder<unknown> {
  return isPostgres(db) ? sql`for update skip locked` : sql``;
}

/**
 * A substring test that, unlike `like`, has no wildcard characters. PostgreSQL also cannot estimate its
 * selectivity, so it keeps using the index that gives the sort order instead of scanning the whole table.
 */
export function contains(db: Database, column: string, text: string): RawBuilder<SqlBool> {
  return sql`${isPostgres(db) ? sql`strpos` : sql`instr`}(${sql.ref(column)}, ${text}) > 0`;
}

export async function ping(db: Database): Promise<void> {
  await db.selectFrom('jobs').select('id').limit(1).execute();
}

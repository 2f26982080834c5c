import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { SqliteAdapter, SqliteDialect, type Dialect, type SqliteDatabase } from 'kysely';
import { LRUCache } from 'lru-cache';
import { StartupError, type Config } from '../config.server';
import { isBusy, WaitingSqliteDriver } from './sqlite-driver.server';

export function sqlitePath(config: Config): string {
  return join(config.DATA_DIR, 'pawlight.db');
}

export function sqliteDialect(path: string, onAnnouncement?: (message: string) => void): Dialect {
  const database = openFile(path);
  // A listener's queries use this same single connection, so they wait for the transaction to end.
  database.function('announce', (message: string) => {
    if (onAnnouncement) setImmediate(onAnnouncement, message);
    return null;
  });
  const standard = new SqliteDialect({ database });
  return {
    createDriver: () => new WaitingSqliteDriver(withStatementCache(database)),
    createAdapter: () => new AtomicMigrationAdapter(),
    createQueryCompiler: () => standard.createQueryCompiler(),
    createIntrospector: (db) => standard.createIntrospector(db),
  };
}

/** A read-only dialect, whose transactions take no write lock. */
export function sqliteReaderDialect(path: string): Dialect {
  return new SqliteDialect({ database: new Sqlite(path, { readonly: true, timeout: 10_000 }) });
}

/**
 * Locks out every other process until `release` is called. In WAL mode even an idle connection blocks this
 * lock, which is how a running server is detected.
 */
export function lockSqliteFile(path: string): {
  state: 'nothing' | 'accounts' | 'damaged' | 'running';
  release: () => void;
} {
  createFile(path);
  const database = new Sqlite(path, { timeout: 500 });
  const release = (): void => void database.close();
  try {
    database.pragma('locking_mode = exclusive');
    database.exec('begin exclusive; rollback');
    const started = database.prepare(`select 1 from sqlite_master where name = 'users'`).get();
    const used = started && database.prepare('select 1 from users').get();
    return { state: used ? 'accounts' : 'nothing', release };
  } catch (error) {
    return { state: isBusy(error) ? 'running' : 'damaged', release };
  }
}

/**
 * Closing any handle on a file drops all of this process's locks on it, so an existing file is not opened.
 */
export function createFile(path: string): void {
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
}

function openFile(path: string): Sqlite.Database {
  try {
    createFile(path);
    const database = new Sqlite(path, { timeout: 10_000 });
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    // From here on the driver does the waiting.
    database.pragma('busy_timeout = 0');
    return database;
  } catch (error) {
    throw new StartupError(
      `The database in DATA_DIR (${path}) could not be opened: ${(error as Error).message}`,
    );
  }
}

/**
 * Caches prepared statements. Kysely prepares each query anew, which takes longer than running most of them.
 */
function withStatementCache(database: Sqlite.Database): SqliteDatabase {
  const statements = new LRUCache<string, Sqlite.Statement>({
    maxSize: 200_000,
    maxEntrySize: 5000,
    sizeCalculation: (_statement, text) => text.length,
    memoMethod: (text) => database.prepare(text),
  });
  return {
    prepare: (text) => statements.memo(text),
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
  };
}

class AtomicMigrationAdapter extends SqliteAdapter {
  // Kysely otherwise migrates SQLite outside a transaction, where a crash leaves half a schema.
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

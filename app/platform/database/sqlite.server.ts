import { closeSync, openSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
} from 'kysely';
import { StartupError } from '../config.server';

export function sqliteDialect(path: string, hear?: (message: string) => void): Dialect {
  const database = openFile(path);
  // Whoever hears this reads through the one connection, and so waits for the transaction to end.
  database.function('announce', (message: string) => {
    if (hear) setImmediate(hear, message);
    return null;
  });
  const standard = new SqliteDialect({ database });
  return {
    createDriver: () => new WriteFirstDriver({ database }),
    createAdapter: () => new AtomicMigrationAdapter(),
    createQueryCompiler: () => standard.createQueryCompiler(),
    createIntrospector: (db) => standard.createIntrospector(db),
  };
}

function openFile(path: string): Sqlite.Database {
  try {
    closeSync(openSync(path, 'a', 0o600));
    const database = new Sqlite(path, { timeout: 10_000 });
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    return database;
  } catch (error) {
    throw new StartupError(
      `The database in DATA_DIR (${path}) could not be opened: ${(error as Error).message}`,
    );
  }
}

class WriteFirstDriver extends SqliteDriver {
  // A deferred transaction fails at once, without waiting, if another process writes after its first read.
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

class AtomicMigrationAdapter extends SqliteAdapter {
  // Kysely otherwise migrates SQLite outside a transaction, where a crash leaves half a schema.
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

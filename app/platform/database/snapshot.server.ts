import { Kysely, sql } from 'kysely';
import type { Config } from '../config.server';
import type { Log } from '../log.server';
import { isPostgres, openDatabase, type Database } from './database.server';
import { sqlitePath, sqliteReaderDialect } from './sqlite.server';
import type { Tables } from './tables';

export type Row = Record<string, string | number | null>;

const batchSize = 500;

/**
 * Runs `work` on a consistent, read-only snapshot of the database. It uses its own connection and blocks no
 * writer.
 */
export async function withSnapshot<T>(
  config: Config,
  log: Log,
  work: (snapshot: Database) => Promise<T>,
): Promise<T> {
  const db = config.DATABASE_URL
    ? openDatabase(config, log)
    : new Kysely<Tables>({ dialect: sqliteReaderDialect(sqlitePath(config)) });
  try {
    return await (
      isPostgres(db)
        ? db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only')
        : db.transaction()
    ).execute(work);
  } finally {
    await db.destroy();
  }
}

/** A whole table, a few hundred rows at a time. */
export async function* readBatches(snapshot: Database, table: string): AsyncGenerator<Row[]> {
  if (isPostgres(snapshot)) {
    await sql`declare batches no scroll cursor for select * from ${sql.table(table)}`.execute(snapshot);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(batchSize)} from batches`.execute(snapshot);
      if (rows.length === 0) break;
      yield rows;
    }
    await sql`close batches`.execute(snapshot);
    return;
  }
  for (let after = 0; ;) {
    const { rows } = await sql<Row & { _rowid: number }>`select rowid as _rowid, * from ${sql.table(table)}
      where rowid > ${after} order by rowid limit ${batchSize}`.execute(snapshot);
    const last = rows.at(-1);
    if (!last) return;
    after = last._rowid;
    yield rows.map(({ _rowid, ...row }) => row);
  }
}

import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.server';

export function postgresDialect(connectionString: string, log: Log): Dialect {
  // Counts and sums arrive as strings by default. Ours are far below 2^53, and SQLite gives numbers.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ connectionString, types, max: 10, connectionTimeoutMillis: 30_000 });
  // An unhandled `error` event from a dropped connection would crash the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => {
    client.on('error', (error) => {
      log.warn({ reason: error.message }, 'A database connection was lost');
    });
  });
  return new PostgresDialect({ pool });
}

import Sqlite from 'better-sqlite3';
import pg from 'pg';

/** Calls `work` with a function that runs a statement on a SQLite file or a `postgres://` URL and gives its rows. */
export async function withDatabase(database, work) {
  if (/^postgres(ql)?:/.test(database)) {
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    const client = new pg.Client({ connectionString: database, types });
    await client.connect();
    const run = async (statement, values) => (await client.query(statement, values)).rows;
    return work(run).finally(() => client.end());
  }
  const sqlite = new Sqlite(database, { fileMustExist: true });
  return work(async (statement) => sqlite.prepare(statement).all()).finally(() => sqlite.close());
}

export function query(database, statement) {
  return withDatabase(database, async (run) => run(statement));
}

/** The tables of a SQLite file, without the migrator's own. */
export async function tableNames(file) {
  const tables = await query(
    file,
    `select name from sqlite_master
      where type = 'table' and name not like 'sqlite_%' and name not like 'kysely_%' order by name`,
  );
  return tables.map(({ name }) => name);
}

export function readTables(database, names) {
  return withDatabase(database, async (run) => {
    const tables = {};
    for (const name of names) tables[name] = await run(`select * from "${name}"`);
    return tables;
  });
}

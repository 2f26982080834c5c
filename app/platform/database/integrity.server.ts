import { sql } from 'kysely';
import { isPostgres, type Database } from './database.server';
import { foreignKeys, tableNames } from './schema.server';

/** Checks the database's integrity, and returns a message for each problem. */
export async function findDatabaseFaults(db: Database): Promise<string[]> {
  try {
    return [...(await (isPostgres(db) ? postgresFaults(db) : sqliteFaults(db))), ...(await orphans(db))];
  } catch (error) {
    return [(error as Error).message];
  }
}

async function sqliteFaults(db: Database): Promise<string[]> {
  const { rows } = await sql<{ fault: string }>`select integrity_check as fault
    from pragma_integrity_check where integrity_check <> 'ok'`.execute(db);
  return rows.map(({ fault }) => fault);
}

/**
 * PostgreSQL has no integrity check without an extension, so this reads every value to find damaged pages.
 */
async function postgresFaults(db: Database): Promise<string[]> {
  for (const table of await tableNames(db)) {
    await sql`select sum(length(whole::text)) from ${sql.id(table)} whole`.execute(db);
  }
  const { rows } = await sql<{ name: string }>`select indexrelid::regclass::text as name
    from pg_index where not indisvalid`.execute(db);
  return rows.map(({ name }) => `the index ${name} is not valid`);
}

async function orphans(db: Database): Promise<string[]> {
  const faults: string[] = [];
  for (const { child, column, parent, key } of await foreignKeys(db)) {
    const own = sql.id('child', column);
    const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.table(child)} child
      where ${own} is not null
      and not exists (select 1 from ${sql.table(parent)} parent where ${sql.id('parent', key)} = ${own})`.execute(
      db,
    );
    const count = rows[0]?.count;
    if (count) faults.push(`${child}.${column} names a missing row of ${parent} (${count} in all)`);
  }
  return faults;
}

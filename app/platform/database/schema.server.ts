import { sql } from 'kysely';
import { isPostgres, type Database } from './database.server';

export interface ForeignKey {
  child: string;
  column: string;
  parent: string;
  key: string;
}

export async function tableNames(db: Database): Promise<string[]> {
  const query = isPostgres(db)
    ? sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`
    : sql<{ name: string }>`select name from sqlite_master where type = 'table'`;
  return (await query.execute(db)).rows.map(({ name }) => name).sort();
}

export async function foreignKeys(db: Database): Promise<ForeignKey[]> {
  const query = isPostgres(db)
    ? sql<ForeignKey>`select conrelid::regclass::text as child, own.attname as "column",
          confrelid::regclass::text as parent, other.attname as key
        from pg_constraint
        join pg_attribute own on own.attrelid = conrelid and own.attnum = conkey[1]
        join pg_attribute other on other.attrelid = confrelid and other.attnum = confkey[1]
        where contype = 'f' and connamespace = (select oid from pg_namespace where nspname = current_schema())`
    : sql<ForeignKey>`select name as child, "from" as "column", "table" as parent, "to" as key
        from sqlite_master, pragma_foreign_key_list(name) where type = 'table'`;
  return (await query.execute(db)).rows;
}

/** Table names in an order that is safe for inserts: each comes after the tables that it references. */
export async function tablesParentsFirst(db: Database): Promise<string[]> {
  const all = await foreignKeys(db);
  const seen = new Set<string>();
  const visit = (table: string): string[] => {
    if (seen.has(table)) return [];
    seen.add(table);
    return [...all.filter(({ child }) => child === table).flatMap(({ parent }) => visit(parent)), table];
  };
  return (await tableNames(db)).flatMap(visit);
}

/** Oldest first. Empty for a database that has never been migrated. */
export async function appliedMigrations(db: Database): Promise<string[]> {
  if (!(await tableNames(db)).includes('kysely_migration')) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name).sort();
}

export async function hasAccounts(db: Database): Promise<boolean> {
  if (!(await tableNames(db)).includes('users')) return false;
  return (await db.selectFrom('users').select('id').limit(1).executeTakeFirst()) !== undefined;
}

import { sql } from 'kysely';
import { isPostgres, type Database } from './database.server';

/**
 * Supabase grants every new table to the roles `anon` and `authenticated`, which its Data API offers to anyone with
 * the project's public key. Pawlight never uses them, so where they exist they lose those grants.
 */
export async function closeToDataApi(db: Database, tables: string[]): Promise<void> {
  if (!isPostgres(db)) return;
  const ownTables = [...tables, 'kysely_migration', 'kysely_migration_lock'];
  const { rows } = await sql<{ table: string; role: string }>`
    select relname as "table", rolname as role from pg_class, pg_roles
    where relnamespace = (select oid from pg_namespace where nspname = current_schema())
      and rolname in ('anon', 'authenticated')
      and has_table_privilege(pg_roles.oid, pg_class.oid, 'select, insert, update, delete') and relkind = 'r'`.execute(
    db,
  );
  for (const { table, role } of rows.filter(({ table }) => ownTables.includes(table)))
    await sql`revoke all on table ${sql.table(table)} from ${sql.id(role)}`.execute(db);
}

import { sql, type Kysely } from 'kysely';

/** Migrations are written in the SQL that SQLite and PostgreSQL share. */
export async function runStatements(db: Kysely<unknown>, statements: string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db);
}

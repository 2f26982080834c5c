import { sql, type Kysely } from 'kysely';
import { foldForSearch } from '~/lib/text';
import { runStatements } from './run-statements';

export async function up(db: Kysely<unknown>): Promise<void> {
  await runStatements(db, [`alter table memorials add column search_name text not null default ''`]);
  const { rows } = await sql<{ id: string; name: string }>`select id, name from memorials`.execute(db);
  for (const { id, name } of rows) {
    await sql`update memorials set search_name = ${foldForSearch(name)} where id = ${id}`.execute(db);
  }
  await runStatements(db, [
    // Holds all that a search reads, so that one with no match never touches the table and its tributes.
    `create index memorials_gallery on memorials (published_at, id, search_name, species, owner_id)
      where privacy = 'public' and published_at is not null and deleted_at is null`,
  ]);
}

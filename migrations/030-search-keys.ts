import { sql, type Kysely } from 'kysely';
import { searchKey } from '~/lib/text/search-key';
import { runStatements } from './run-statements';

export async function up(db: Kysely<unknown>): Promise<void> {
  await runStatements(db, [
    `alter table memorials add column search_key text not null default ''`,
    `drop index memorials_gallery`,
  ]);
  const { rows } = await sql<{ id: string; name: string }>`select id, name from memorials`.execute(db);
  for (const { id, name } of rows) {
    await sql`update memorials set search_key = ${searchKey(name)} where id = ${id}`.execute(db);
  }
  await runStatements(db, [
    `create index memorials_gallery on memorials (published_at, id, search_name, search_key, species, owner_id)
      where privacy = 'public' and published_at is not null and deleted_at is null and taken_down = 0`,
  ]);
}

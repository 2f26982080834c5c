import { sql } from 'kysely';
import { isPostgres } from '~/platform/database/database.server';

/** Tells which of these tables may have been written to. Where it cannot know, it names them all. */
export async function watchWrites(db, tables: string[]) {
  if (isPostgres(db)) return { tablesSinceLastAsked: async () => tables };

  // Temporary, so that they are no part of the site's schema. A cascade fires them too.
  await sql`create temp table if not exists write_counts (name text primary key, writes integer)`.execute(db);
  for (const table of tables) {
    await sql`insert or ignore into write_counts values (${table}, 0)`.execute(db);
    for (const event of ['insert', 'update', 'delete']) {
      await sql`create temp trigger if not exists ${sql.id(`count_${event}_${table}`)}
        after ${sql.raw(event)} on main.${sql.id(table)}
        begin update write_counts set writes = writes + 1 where name = ${sql.lit(table)}; end`.execute(db);
    }
  }

  // The triggers see only this connection. `data_version` changes when any other one writes.
  async function readMarks() {
    const { rows } = await sql`select name, writes, data_version
      from write_counts, pragma_data_version`.execute(db);
    return new Map(rows.map(({ name, writes, data_version }) => [name, `${writes} ${data_version}`]));
  }

  let marks = await readMarks();
  return {
    async tablesSinceLastAsked() {
      const before = marks;
      marks = await readMarks();
      return tables.filter((table) => marks.get(table) !== before.get(table));
    },
  };
}

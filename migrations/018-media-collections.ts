import { PostgresAdapter, type Kysely } from 'kysely';
import { runStatements } from './run-statements';

export async function up(db: Kysely<unknown>): Promise<void> {
  await runStatements(db, [
    // SQLite needs a default to add the column. It names no collection, so nothing is in the album by default.
    `alter table media add column collection text not null default ''`,
    `update media set collection = case when memory_id is null then 'album' else 'memory' end`,
    `drop index media_album`,
    `create index media_album on media
      (memorial_id, place, (coalesce(dated, '9999')), (coalesce(taken_on, '')), position, kind, taken_down)
      where collection = 'album' and kind <> 'audio'`,
    `drop index media_timeline`,
    `create index media_timeline on media (memorial_id, dated, id)
      where collection = 'album' and kind <> 'audio'`,
  ]);
  // A process of an earlier release may still be running beside this one. Without the default its uploads fail,
  // where they would otherwise be acknowledged and never shown.
  if (db.getExecutor().adapter instanceof PostgresAdapter)
    await runStatements(db, [`alter table media alter column collection drop default`]);
}

import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table media add column collection text`,
    `update media set collection = case when memory_id is null then 'album' else 'memory' end`,
    // It has no default, so nothing is in the album by default. If an earlier release is still running, its uploads
    // fail instead of being acknowledged and never shown. SQLite has this statement from 3.53.
    `alter table media alter column collection set not null`,
    `drop index media_album`,
    `create index media_album on media
      (memorial_id, place, (coalesce(dated, '9999')), (coalesce(taken_on, '')), position, kind, taken_down)
      where collection = 'album' and kind <> 'audio'`,
    `drop index media_timeline`,
    `create index media_timeline on media (memorial_id, dated, id)
      where collection = 'album' and kind <> 'audio'`,
  ]);
}

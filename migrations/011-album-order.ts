import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table media add column place integer not null default 2147483647`,
    `alter table media add column from_family integer not null default 0`,
    `alter table media add column focal_chosen integer not null default 0`,
    `create index media_album on media
      (memorial_id, place, (coalesce(dated, '9999')), (coalesce(taken_on, '')), position, kind)
      where memory_id is null and kind <> 'audio'`,
  ]);
}

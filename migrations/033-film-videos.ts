import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table film_videos (
      id text primary key not null,
      memorial_id text not null references memorials (id) on delete cascade,
      format text not null,
      state text not null,
      content text,
      percent integer not null default 0,
      failures integer not null default 0,
      problem text,
      checked_version text
    )`,
    `create unique index film_videos_state on film_videos (memorial_id, format, state)`,
  ]);
}

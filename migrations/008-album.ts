import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table media add column kind text not null default 'photo'`,
    `alter table media add column bytes bigint not null default 0`,
    `alter table media add column caption text not null default ''`,
    `alter table media add column dated text`,
    `alter table media add column rotation integer not null default 0`,
    `alter table media add column focal_x integer not null default 50`,
    `alter table media add column focal_y integer not null default 50`,
    `alter table media add column duration_ms integer`,
    `alter table media add column memory_id text references memories (id)`,
    `alter table media add column counted integer not null default 1`,
    `update media set dated = substr(taken_on, 1, 10), bytes = coalesce(
      (select bytes from files where media_id = media.id and variant = 'original'), 0)`,
    `create index media_memory on media (memory_id)`,
    `alter table memorials add column cover_id text`,
    `create table uploads (
      id text primary key not null,
      memorial_id text not null references memorials (id) on delete cascade,
      filename text not null,
      bytes bigint not null,
      outcome text,
      touched_at text not null
    )`,
    `create index uploads_memorial on uploads (memorial_id)`,
  ]);
}

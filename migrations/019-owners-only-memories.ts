import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table memories add column owners_only integer not null default 0`,
    // Nothing says when a page became private, so all that an owner could have written on it is kept back.
    `update memories set owners_only = 1
      where status <> 'waiting' and memorial_id in (select id from memorials where privacy = 'private')`,
    `drop index memories_wall`,
    `create index memories_wall on memories (memorial_id, status, created_at, id, owners_only)`,
  ]);
}

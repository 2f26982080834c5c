import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table memories add column offering text`,
    // Each list is paged and counted without reading the other, however long that is.
    `create index memories_written on memories (memorial_id, status, created_at, id, owners_only, offering)
      where offering is null`,
    `create index memories_dedications on memories (memorial_id, status, created_at, id, owners_only, offering)
      where offering is not null`,
  ]);
}

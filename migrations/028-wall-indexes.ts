import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

// SQLite has no statistics here. It takes the index that matches the most columns, and of equals the narrowest, so each
// list's own index must win on those terms. Otherwise one short list is found by reading all the others.
export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `drop index memories_wall`,
    `create index memories_wall on memories
      (memorial_id, status, created_at, id, owners_only, offering, reply_to, taken_down)`,
    `create index memories_shown_replies on memories (memorial_id, status, reply_to) where reply_to is not null`,
  ]);
}

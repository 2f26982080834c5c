import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table letter_copies (
      letter_id text not null references letters (id) on delete cascade,
      destination text not null,
      mark text not null,
      length integer not null,
      created_at text not null,
      primary key (letter_id, destination, mark)
    )`,
  ]);
}

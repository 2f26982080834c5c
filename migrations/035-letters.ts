import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table letters (
      id text primary key not null,
      user_id text not null references users (id) on delete cascade,
      memorial_id text references memorials (id) on delete set null,
      pet_name text not null,
      text text not null,
      written_on text not null,
      is_draft integer not null,
      revision integer not null default 0,
      created_at text not null,
      updated_at text not null
    )`,
    `create index letters_writer on letters (user_id, memorial_id, created_at)`,
    `create index letters_memorial on letters (memorial_id)`,
    // No cascade: the stored bytes must be released along with the row.
    `create table letter_photos (
      key text primary key not null,
      letter_id text not null unique references letters (id),
      bytes bigint not null,
      sha256 text not null,
      width integer not null,
      height integer not null
    )`,
  ]);
}

import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table books (
      memorial_id text primary key not null references memorials (id) on delete cascade,
      choices text not null
    )`,
    `create table films (
      memorial_id text primary key not null references memorials (id) on delete cascade,
      choices text not null,
      on_page text
    )`,
  ]);
}

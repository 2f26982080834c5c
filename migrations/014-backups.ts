import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table backups (
      id text primary key,
      kind text not null,
      started_at text not null,
      alive_until text not null,
      finished_at text,
      bytes bigint not null default 0,
      files integer not null default 0,
      error text
    )`,
  ]);
}

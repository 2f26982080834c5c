import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table jobs (
      id text primary key not null,
      kind text not null,
      payload text not null,
      attempts integer not null default 0,
      run_at text not null,
      lease text,
      last_error text,
      failed_at text,
      created_at text not null
    )`,
    `create index jobs_due on jobs (run_at, kind) where failed_at is null`,
    `create table rate_limits (
      key text primary key not null,
      hits integer not null,
      resets_at text not null
    )`,
  ]);
}

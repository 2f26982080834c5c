import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table jobs add column group_id text not null default ''`,
    `alter table jobs add column deaths integer not null default 0`,
    `alter table jobs add column running_since text`,
    `alter table jobs add column wait_ms bigint not null default 0`,
    // A day is the longest that any earlier job waits.
    `update jobs set wait_ms = 86400000
      where id <> kind and (attempts > 0 or kind in ('remove-files', 'erase-removed-media', 'alert-operators'))`,
    `drop index jobs_due`,
    `create index jobs_ready on jobs (kind, group_id, run_at)
      where failed_at is null and lease is null and deaths < 2`,
    `create index jobs_interrupted on jobs (run_at)
      where failed_at is null and (lease is not null or deaths >= 2)`,
    `create table clock (
      id integer primary key not null,
      steady_at text not null,
      behind_at text
    )`,
    `alter table passes add column touched_at text`,
    `create index passes_touched on passes (touched_at)`,
    `create index sessions_expiry on sessions (expires_at)`,
  ]);
}

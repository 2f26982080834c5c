import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table clock add column gap_ms bigint not null default 0`,
    `alter table clock add column gap_since text`,
  ]);
}

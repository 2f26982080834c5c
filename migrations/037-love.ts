import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table memorial_tributes add column love integer not null default 0`,
    `alter table offering_hours add column love integer not null default 0`,
  ]);
}

import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table media add column veiled integer not null default 0`,
    `create index media_veiled on media (memorial_id, kind) where veiled = 1`,
  ]);
}

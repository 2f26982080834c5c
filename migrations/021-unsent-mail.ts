import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table unsent_mail (
      topic text primary key,
      job_id text not null,
      refused integer not null default 0
    )`,
  ]);
}

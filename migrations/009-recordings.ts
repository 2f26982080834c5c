import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table media add column playback text`,
    `alter table media add column plays_everywhere integer not null default 0`,
    `alter table media add column has_poster integer not null default 0`,
    `alter table media add column conversion text`,
  ]);
}

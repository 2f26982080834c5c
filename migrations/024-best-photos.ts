import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table media add column starred integer not null default 0`,
    `alter table media add column fingerprint text`,
    `alter table media add column frame_x integer`,
    `alter table media add column frame_y integer`,
    `alter table media add column frame_zoom integer`,
    `create index media_starred on media (memorial_id) where starred = 1`,
    // Empty once every photo has one, so the job that looks for them reads nothing.
    `create index media_unfingerprinted on media (id) where fingerprint is null and kind = 'photo'`,
  ]);
}

import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table media add column live_photo_id text`,
    `alter table media add column motion_id text`,
    `alter table media add column reader_version integer not null default 0`,
    `create index media_live_photos on media (memorial_id, live_photo_id) where live_photo_id is not null`,
    `create index media_motions on media (motion_id) where motion_id is not null`,
    `create index media_reader_version on media (reader_version, id)`,
  ]);
}

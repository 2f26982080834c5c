import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table followers add column phase text not null default 'memorial'`,
    `alter table memory_news add column phase text not null default 'memorial'`,
    `alter table media_news add column phase text not null default 'memorial'`,
    // The gallery would otherwise read each row of the table to find its phase.
    `drop index memorials_gallery`,
    `create index memorials_gallery on memorials (published_at, id, search_name, search_key, species, owner_id)
      where privacy = 'public' and published_at is not null and deleted_at is null and taken_down = 0
        and phase = 'memorial'`,
  ]);
}

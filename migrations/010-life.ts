import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    // Apart from memorials, whose row is read for every file that a page asks for.
    `create table lives (
      memorial_id text primary key not null references memorials (id) on delete cascade,
      story text not null,
      homecoming text,
      favorites text not null,
      answers text not null,
      milestones text not null
    )`,
    `create index media_timeline on media (memorial_id, dated, id)
      where memory_id is null and kind <> 'audio'`,
  ]);
}

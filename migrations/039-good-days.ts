import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table good_day_calendars (
      id text primary key not null,
      memorial_id text not null references memorials (id) on delete cascade,
      user_id text references users (id) on delete cascade,
      imported_name text not null default '',
      time_zone text,
      created_at text not null
    )`,
    `create unique index good_day_calendars_person on good_day_calendars (memorial_id, user_id)`,
    `create index good_day_calendars_user on good_day_calendars (user_id)`,
    `create table good_days (
      calendar_id text not null references good_day_calendars (id) on delete cascade,
      date text not null,
      mood text,
      note text not null,
      ticks text not null,
      updated_at text not null,
      primary key (calendar_id, date)
    )`,
    `create table good_day_things (
      memorial_id text not null references memorials (id) on delete cascade,
      label text not null,
      is_listed integer not null,
      position integer not null,
      primary key (memorial_id, label)
    )`,
  ]);
}

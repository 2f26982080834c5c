import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create index memorials_deleted on memorials (deleted_at) where deleted_at is not null`,
    // By the hour rather than the day, so that a browser can add them up in its own time zone.
    `create table offering_hours (
      memorial_id text not null references memorials (id) on delete cascade,
      starts_at text not null,
      candles integer not null,
      flowers integer not null,
      primary key (memorial_id, starts_at)
    )`,
    `insert into offering_hours (memorial_id, starts_at, candles, flowers)
      select memorial_id, substr(created_at, 1, 13) || ':00:00.000Z',
        count(*) filter (where kind = 'candle'), count(*) filter (where kind = 'flower')
      from offerings group by 1, 2`,
    // The memories that each person has yet to be told of.
    `create table memory_news (
      user_id text not null references users (id) on delete cascade,
      memory_id text not null references memories (id) on delete cascade,
      created_at text not null,
      primary key (user_id, memory_id)
    )`,
    `create index memory_news_memory on memory_news (memory_id)`,
    `create table notification_settings (
      user_id text primary key not null references users (id) on delete cascade,
      wanted integer not null default 1,
      quiet_until text not null default ''
    )`,
    `create table unsubscribe_links (
      token_hash text primary key not null,
      user_id text not null references users (id) on delete cascade
    )`,
    `create index unsubscribe_links_user on unsubscribe_links (user_id)`,
  ]);
}

import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    // No cascade from users: losing an account must never take a memorial with it by accident.
    `create table memorials (
      id text primary key not null,
      owner_id text not null references users (id),
      name text not null default '',
      species text not null default '',
      birth_date text,
      death_date text,
      tribute text not null default '',
      theme text not null default 'lavender',
      privacy text not null default 'private' check (privacy in ('public', 'unlisted', 'private')),
      custom_url text unique,
      guest_posts text,
      show_timeline integer not null default 1,
      show_audio integer not null default 1,
      show_favorites integer not null default 1,
      show_tributes integer not null default 1,
      revision integer not null default 1,
      created_at text not null,
      updated_at text not null,
      published_at text
    )`,
    `create index memorials_owner on memorials (owner_id)`,
    `create table drafts (
      memorial_id text primary key not null references memorials (id) on delete cascade,
      fields text not null,
      step integer not null,
      save_id text not null
    )`,
    // A row outlives its memorial, because the address may be printed on a card.
    `create table memorial_urls (
      url text primary key not null,
      memorial_id text references memorials (id) on delete set null,
      retired integer not null default 0,
      created_at text not null
    )`,
    `create index memorial_urls_memorial on memorial_urls (memorial_id)`,
    `create table memorial_tributes (
      memorial_id text primary key not null references memorials (id) on delete cascade,
      candles integer not null,
      flowers integer not null,
      updated_at text not null
    )`,
    `create table offerings (
      id text primary key not null,
      memorial_id text not null references memorials (id) on delete cascade,
      kind text not null,
      created_at text not null
    )`,
    `create index offerings_memorial on offerings (memorial_id, created_at)`,
    `create table memories (
      id text primary key not null,
      memorial_id text not null references memorials (id) on delete cascade,
      writer text not null,
      fingerprint text not null,
      name text not null,
      text text not null,
      status text not null,
      created_at text not null,
      unique (memorial_id, fingerprint)
    )`,
    `create index memories_wall on memories (memorial_id, status, created_at, id)`,
    `create index memories_writer on memories (writer, memorial_id)`,
    // No cascade to media or files: their stored bytes must be released along with the rows.
    `create table media (
      id text primary key not null,
      memorial_id text not null references memorials (id),
      filename text not null,
      sha256 text not null,
      width integer not null,
      height integer not null,
      color text not null,
      taken_on text,
      position integer not null,
      created_at text not null
    )`,
    `create index media_order on media (memorial_id, position)`,
    `create index media_content on media (memorial_id, sha256)`,
    `create table files (
      key text primary key not null,
      media_id text not null references media (id),
      variant text not null,
      content_type text not null,
      bytes bigint not null,
      sha256 text not null,
      unique (media_id, variant)
    )`,
  ]);
}

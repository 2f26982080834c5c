import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    // No foreign key: a restore inserts a table's rows in any order.
    `alter table memories add column reply_to text`,
    `alter table memories add column loved integer not null default 0`,
    `alter table memories add column shown_at text`,
    `update memories set shown_at = created_at where status = 'approved' and owners_only = 0 and offering is null`,
    `drop index memories_written`,
    `create index memories_written on memories
      (memorial_id, status, created_at, id, owners_only, offering, reply_to)
      where offering is null and reply_to is null`,
    `create index memories_replies on memories (memorial_id, reply_to, created_at) where reply_to is not null`,

    `alter table media add column writer text`,
    `alter table media add column added_by text not null default ''`,
    `alter table media add column album_choice text`,
    `create index media_writer on media (writer, memorial_id) where writer is not null`,
    `create index media_additions on media (memorial_id, created_at) where writer is not null`,
    `create table media_news (
      user_id text not null references users (id) on delete cascade,
      media_id text not null references media (id) on delete cascade,
      created_at text not null,
      primary key (user_id, media_id)
    )`,
    `create index media_news_media on media_news (media_id)`,
    `alter table uploads add column purpose text not null default 'album'`,
    `alter table uploads add column counted integer not null default 1`,

    `alter table invitations add column label text not null default ''`,
    `alter table invitations add column created_by text references users (id) on delete set null`,
    `create index invitations_creator on invitations (created_by)`,
    `alter table recovery_links add column mailed integer not null default 0`,
    `create table guest_emails (
      user_id text primary key not null references users (id) on delete cascade,
      email text not null
    )`,

    `create table followers (
      id text primary key not null,
      memorial_id text not null references memorials (id) on delete cascade,
      email text not null,
      writer text not null,
      url text not null,
      pass_holder text,
      is_family integer not null,
      expires_at text,
      heard_until text not null,
      quiet_until text not null default ''
    )`,
    `create index followers_memorial on followers (memorial_id, email)`,
    `create index followers_writer on followers (writer)`,
    `create table follower_links (
      token_hash text primary key not null,
      follower_id text not null references followers (id) on delete cascade
    )`,
    `create index follower_links_follower on follower_links (follower_id)`,
  ]);
}

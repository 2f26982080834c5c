import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table operators (
      user_id text primary key not null references users (id) on delete cascade,
      created_at text not null
    )`,
    `create table operator_links (token_hash text primary key not null, expires_at text not null)`,
    `create table operator_log (
      id text primary key not null,
      operator text not null,
      deed text not null,
      subject text not null,
      account_id text references users (id) on delete set null,
      reason text not null,
      created_at text not null
    )`,
    `create index operator_log_newest on operator_log (created_at, id)`,
    `create index operator_log_account on operator_log (account_id)`,
    `create table suspensions (
      user_id text primary key not null references users (id) on delete cascade,
      reason text not null,
      created_at text not null
    )`,
    `create table reports (
      id text primary key not null,
      memorial_id text not null references memorials (id) on delete cascade,
      kind text not null,
      target_id text not null,
      fingerprint text not null unique,
      reason text not null,
      words text not null,
      created_at text not null
    )`,
    `create index reports_memorial on reports (memorial_id)`,
    `create index reports_target on reports (target_id)`,
    // It outlives what it took down, so that deleting and uploading again does not undo it.
    `create table takedowns (
      id text primary key not null,
      memorial_id text references memorials (id) on delete set null,
      kind text not null,
      target_id text not null unique,
      reason text not null,
      earlier_status text,
      created_at text not null
    )`,
    `create index takedowns_memorial on takedowns (memorial_id)`,
    `create table takedown_marks (
      takedown_id text not null references takedowns (id) on delete cascade,
      mark text not null,
      primary key (takedown_id, mark)
    )`,
    `create index takedown_marks_mark on takedown_marks (mark)`,
    `alter table memorials add column taken_down integer not null default 0`,
    `alter table memories add column taken_down integer not null default 0`,
    `alter table media add column taken_down integer not null default 0`,
    // With the flag in the index, an album is still counted without reading its rows.
    `drop index media_album`,
    `create index media_album on media
      (memorial_id, place, (coalesce(dated, '9999')), (coalesce(taken_on, '')), position, kind, taken_down)
      where memory_id is null and kind <> 'audio'`,
    `drop index memorials_gallery`,
    `create index memorials_gallery on memorials (published_at, id, search_name, species, owner_id)
      where privacy = 'public' and published_at is not null and deleted_at is null and taken_down = 0`,
  ]);
}

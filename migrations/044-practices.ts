import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table practices (
      id text primary key not null references users (id) on delete cascade,
      name text not null,
      contact text not null,
      wording text not null,
      awaits_approval integer not null default 0,
      verified_at text,
      suspended_at text,
      suspension_reason text not null default '',
      has_wall integer not null default 0,
      paper text not null default 'letter',
      created_at text not null
    )`,
    // No cascade: the stored bytes must be released along with the row.
    `create table practice_logos (
      key text primary key not null,
      practice_id text not null unique references practices (id),
      bytes bigint not null,
      sha256 text not null,
      width integer not null,
      height integer not null
    )`,
    `create table practice_staff (
      user_id text primary key not null references users (id) on delete cascade,
      practice_id text not null references practices (id) on delete cascade,
      is_manager integer not null,
      created_at text not null
    )`,
    `create index practice_staff_practice on practice_staff (practice_id, created_at)`,
    `create table practice_suspended_staff (
      user_id text not null references users (id) on delete cascade,
      practice_id text not null references practices (id) on delete cascade,
      primary key (user_id, practice_id)
    )`,
    `create table practice_invitations (
      id text primary key not null,
      practice_id text not null references practices (id) on delete cascade,
      token_hash text not null unique,
      label text not null,
      created_by text not null references users (id) on delete cascade,
      created_at text not null,
      expires_at text not null
    )`,
    `create index practice_invitations_practice on practice_invitations (practice_id)`,
    `create index practice_invitations_maker on practice_invitations (created_by)`,
    `create table practice_cards (
      handover_id text primary key not null references handovers (id) on delete cascade,
      key_hash text not null unique,
      pet_name text not null,
      search_name text not null,
      changed_at text,
      printed_at text,
      given_at text,
      notified_at text
    )`,
    // No reference to the handover: a fingerprint outlasts it.
    `create table practice_fingerprints (
      fingerprint text not null,
      handover_id text not null,
      practice_id text not null references practices (id) on delete cascade,
      pet_type text not null,
      created_at text not null,
      primary key (fingerprint, handover_id)
    )`,
    `create index practice_fingerprints_practice on practice_fingerprints (practice_id)`,
    `create index practice_fingerprints_age on practice_fingerprints (created_at)`,
    `create table practice_credits (
      memorial_id text primary key not null references memorials (id) on delete cascade,
      practice_id text not null references practices (id) on delete cascade,
      is_shown integer not null default 0,
      agreed_name text not null default '',
      on_wall_since text,
      wall_key text unique,
      hidden_from_wall integer not null default 0
    )`,
    `create index practice_credits_wall on practice_credits (practice_id, on_wall_since)`,
  ]);
}

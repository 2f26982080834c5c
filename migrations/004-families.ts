import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table users add column is_guest integer not null default 0`,
    `alter table users add column contact text not null default ''`,
    `alter table memorials add column password_hash text`,
    `alter table memorials add column deleted_at text`,
    `create table co_owners (
      memorial_id text not null references memorials (id) on delete cascade,
      user_id text not null references users (id) on delete cascade,
      created_at text not null,
      primary key (memorial_id, user_id)
    )`,
    `create index co_owners_user on co_owners (user_id)`,
    `create table invitations (
      id text primary key not null,
      memorial_id text not null references memorials (id) on delete cascade,
      kind text not null,
      token_hash text not null unique,
      sent_to text,
      created_at text not null,
      expires_at text,
      ended_at text
    )`,
    `create index invitations_memorial on invitations (memorial_id)`,
    // What a browser has shown: the page's password, or the invitation whose id is the proof.
    `create table passes (
      holder text not null,
      memorial_id text not null references memorials (id) on delete cascade,
      proof text not null,
      created_at text not null,
      primary key (holder, memorial_id, proof)
    )`,
    `create index passes_memorial on passes (memorial_id, proof)`,
  ]);
}

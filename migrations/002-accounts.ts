import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create table users (
      id text primary key not null,
      name text not null,
      email text not null unique,
      email_verified integer not null default 0,
      image text,
      created_at text not null,
      updated_at text not null
    )`,
    `create table sessions (
      id text primary key not null,
      user_id text not null references users (id) on delete cascade,
      token text not null unique,
      ip_address text,
      user_agent text,
      expires_at text not null,
      created_at text not null,
      updated_at text not null
    )`,
    `create index sessions_user on sessions (user_id)`,
    `create table credentials (
      id text primary key not null,
      user_id text not null references users (id) on delete cascade,
      account_id text not null,
      provider_id text not null,
      password text,
      created_at text not null,
      updated_at text not null
    )`,
    `create index credentials_user on credentials (user_id)`,
    `create table verifications (
      id text primary key not null,
      identifier text not null,
      value text not null,
      expires_at text not null,
      created_at text not null,
      updated_at text not null
    )`,
    `create index verifications_identifier on verifications (identifier)`,
  ]);
}

import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `create index users_guests on users (created_at) where is_guest = 1`,
    `create table recovery_links (
      token_hash text primary key not null,
      user_id text not null references users (id) on delete cascade,
      saved integer not null default 0,
      created_at text not null
    )`,
    `create index recovery_links_user on recovery_links (user_id)`,
    // Confirms an address. One that differs from the account's own replaces it.
    `create table email_links (
      token_hash text primary key not null,
      user_id text not null references users (id) on delete cascade,
      email text not null,
      expires_at text not null
    )`,
    `create index email_links_user on email_links (user_id)`,
  ]);
}

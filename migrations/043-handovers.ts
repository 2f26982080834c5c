import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table memorials add column handover_count integer not null default 0`,
    `create table handovers (
      id text primary key not null,
      giver_id text not null references users (id) on delete cascade,
      memorial_id text unique references memorials (id) on delete cascade,
      accepted_memorial_id text references memorials (id) on delete set null,
      accepted_pet_name text not null default '',
      from_name text not null,
      note text not null,
      seed text not null,
      token_hash text not null unique,
      code_hash text not null unique,
      created_at text not null,
      expires_at text not null,
      declined_at text,
      dismissed_at text,
      accepted_at text
    )`,
    `create index handovers_giver on handovers (giver_id, created_at)`,
    `create index handovers_accepted on handovers (accepted_memorial_id)`,
    `create table used_handovers (
      id text primary key not null,
      memorial_id text not null references memorials (id) on delete cascade,
      token_hash text not null unique,
      code_hash text not null unique
    )`,
    `create index used_handovers_memorial on used_handovers (memorial_id)`,
    `create table handover_lines (
      id text primary key not null,
      handover_id text not null references handovers (id) on delete cascade,
      user_id text references users (id) on delete set null,
      name text not null,
      text text not null,
      old_pet_name text,
      created_at text not null
    )`,
    `create index handover_lines_handover on handover_lines (handover_id, created_at)`,
    `create index handover_lines_user on handover_lines (user_id)`,
  ]);
}

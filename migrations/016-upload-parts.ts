import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table uploads add column received bigint not null default 0`,
    `alter table uploads add column parts text not null default '[]'`,
    `create index media_wanting_conversion on media (id) where conversion = 'wanted'`,
  ]);
}

import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    `alter table memorials add column language text not null default 'en'`,
    `alter table memorials add column gender text`,
    `alter table users add column language text`,
    `alter table followers add column language text not null default 'en'`,
  ]);
}

import type { Kysely } from 'kysely';
import { runStatements } from './run-statements';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, [
    // The row stays when both days are turned off, so that turning one on again cannot repeat today's email.
    `create table reminders (
      user_id text not null references users (id) on delete cascade,
      memorial_id text not null references memorials (id) on delete cascade,
      birthday integer not null,
      anniversary integer not null,
      time_zone text not null,
      sent_on text not null default '',
      primary key (user_id, memorial_id)
    )`,
    `create index reminders_zone on reminders (time_zone)`,
    `create index reminders_memorial on reminders (memorial_id)`,
    `alter table notification_settings add column paused integer not null default 0`,
  ]);
}

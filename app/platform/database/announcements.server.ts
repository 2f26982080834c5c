import { sql } from 'kysely';
import type { Config } from '../config.server';
import type { Log } from '../log.server';
import { isPostgres, type Database } from './database.server';
import { channel, PostgresListener, type AnnouncementHandler } from './postgres-listener.server';

/**
 * Tells every process that `topic` changed. Queries that a listener then runs come after this transaction.
 */
export async function announce(db: Database, topic: string, detail: object = {}): Promise<void> {
  const message = JSON.stringify([topic, detail]);
  await (
    isPostgres(db) ? sql`select pg_notify(${channel}, ${message})` : sql`select announce(${message})`
  ).execute(db);
}

/**
 * Listens for announcements on PostgreSQL. SQLite has only one process, whose announcements go to the
 * callback given to `openDatabase`.
 */
export async function listenToOtherProcesses(
  { DATABASE_URL }: Config,
  handler: AnnouncementHandler,
  log: Log,
): Promise<PostgresListener | undefined> {
  if (!DATABASE_URL) return undefined;
  const listener = new PostgresListener(DATABASE_URL, handler, log);
  await listener.connect();
  return listener;
}

import { sql } from 'kysely';
import { day, minute } from '~/lib/dates/time';
import type { Database } from '../database/database.server';
import type { Tables } from '../database/tables';

// The machine's clock can jump. The steady time, which `ClockKeeper` stores, follows a jump only if it lasts.
// The real time is taken to lie between the two, and whatever is erased by age goes by the safer of them.

/** A smaller difference between two clocks is not a jump. */
export const leeway = minute;

export interface TimeRange {
  earliest: number;
  latest: number;
}

export function timeRangeAround(steady: number): TimeRange {
  const now = Date.now();
  return { earliest: Math.min(now, steady + leeway), latest: Math.max(now, steady) };
}

/** Like `timestamp`, for deciding that a period has ended. A clock that jumps ahead does not move it. */
export async function earliestTime(db: Database, offsetMs = 0): Promise<string> {
  return new Date((await readClock(db)).earliest + offsetMs).toISOString();
}

/** Like `timestamp`, for recording that a period has begun. A clock that jumps back does not move it. */
export async function latestTime(db: Database, offsetMs = 0): Promise<string> {
  return new Date((await readClock(db)).latest + offsetMs).toISOString();
}

/**
 * What the machine's clock stamped before this time is surely `age` old. Whatever it stamped while it was
 * behind looks older than it is, so for `age` after that, up to a month, nothing counts as old.
 */
export async function ageCutoff(db: Database, age: number): Promise<string> {
  const { earliest, behindAt } = await readClock(db);
  const isPaused = behindAt > earliest - Math.min(age, 30 * day);
  return new Date(isPaused ? 0 : earliest - age).toISOString();
}

/** How far the machine's clock is ahead of the steady time: negative if it is behind, and 0 if they agree. */
export async function readClockJump(db: Database): Promise<number> {
  const { earliest, latest } = await readClock(db);
  if (latest - earliest <= leeway) return 0;
  return isBehind(latest) ? earliest - latest : latest - earliest;
}

/**
 * Corrects the times that were written while the clock was ahead. `furthest` is how far from now the column is
 * ever set, and they are moved there. Nothing is moved while the clock is behind, when true times look future too.
 */
export async function pullBackFutureTimes<Table extends keyof Tables>(
  db: Database,
  table: Table,
  column: keyof Tables[Table] & string,
  furthest = 0,
): Promise<void> {
  const { latest } = await readClock(db);
  if (isBehind(latest)) return;
  const limit = latest + furthest;
  await sql`update ${sql.table(table)} set ${sql.ref(column)} = ${new Date(limit).toISOString()}
    where ${sql.ref(column)} > ${new Date(limit + leeway).toISOString()}`.execute(db);
}

function isBehind(latest: number): boolean {
  return Date.now() < latest - leeway;
}

async function readClock(db: Database): Promise<TimeRange & { behindAt: number }> {
  const row = await db.selectFrom('clock').selectAll().executeTakeFirst();
  return {
    // Until the steady time is first stored, no period counts as ended.
    ...timeRangeAround(row ? Date.parse(row.steady_at) : 0),
    behindAt: row?.behind_at ? Date.parse(row.behind_at) : -Infinity,
  };
}

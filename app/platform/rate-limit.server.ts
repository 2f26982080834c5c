import { plural, t } from '@lingui/core/macro';
import { sql } from 'kysely';
import type { HeadersArgs } from 'react-router';
import { z } from 'zod';
import { hour, timestamp } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import { earliestTime, leeway } from './clock/steady-time.server';
import { skipLocked, type Database } from './database/database.server';
import { defineJob } from './jobs/job.server';

export interface RateLimit {
  name: string;
  allowed: number;
  /** Milliseconds, counted from the first attempt. */
  within: number;
}

export interface RateLimited {
  retryAfterSeconds: number;
  /** For a sentence such as "Please try again in 3 minutes." */
  wait: string;
}

/**
 * Counts an attempt, and returns null if it is within the limit. Call it before doing the work, so that
 * concurrent attempts cannot exceed the limit.
 */
export async function recordAttempt(
  db: Database,
  limit: RateLimit,
  who: string,
): Promise<RateLimited | null> {
  const resetsAt = timestamp(limit.within);
  // A period that would end later than a new one was begun by a wrong clock.
  const expired = sql`rate_limits.resets_at <= ${timestamp()}
    or rate_limits.resets_at > ${timestamp(limit.within + leeway)}`;
  const row = await db
    .insertInto('rate_limits')
    .values({ key: keyOf(limit, who), hits: 1, resets_at: resetsAt })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        hits: sql`case when ${expired} then 1 else rate_limits.hits + 1 end`,
        resets_at: sql`case when ${expired} then ${resetsAt} else rate_limits.resets_at end`,
      }),
    )
    .returning(['hits', 'resets_at'])
    .executeTakeFirstOrThrow();
  if (row.hits <= limit.allowed) return null;

  const retryAfterSeconds = Math.max(1, Math.ceil((Date.parse(row.resets_at) - Date.now()) / 1000));
  return { retryAfterSeconds, wait: describeWait(Math.ceil(retryAfterSeconds / 60)) };
}

function describeWait(minutes: number): string {
  const inHours = minutes > 90;
  const count = inHours ? Math.ceil(minutes / 60) : minutes;
  return inHours
    ? t({
        message: plural(count, { one: '# hour', other: '# hours' }),
        context: 'wait',
        comment: 'Always put into a sentence as {wait}, after “in”: “Please try again in {wait}.”',
      })
    : t({
        message: plural(count, { one: '# minute', other: '# minutes' }),
        context: 'wait',
        comment: 'Always put into a sentence as {wait}, after “in”: “Please try again in {wait}.”',
      });
}

/** Removes one attempt from the count, for an attempt that succeeded. */
export async function refundAttempt(db: Database, limit: RateLimit, who: string): Promise<void> {
  await db
    .updateTable('rate_limits')
    .set((eb) => ({ hits: eb('hits', '-', 1) }))
    .where('key', '=', keyOf(limit, who))
    .where('hits', '>', 0)
    .execute();
}

export function tooManyRequests(rateLimited: Pick<RateLimited, 'retryAfterSeconds'>): ResponseInit {
  return { status: 429, headers: { 'Retry-After': String(rateLimited.retryAfterSeconds) } };
}

/**
 * Export this as `headers` from a route with a rate-limited action. React Router drops Retry-After otherwise.
 */
export function keepRetryAfter({ actionHeaders, errorHeaders }: HeadersArgs): Headers {
  return errorHeaders ?? actionHeaders;
}

export const clearRateLimitsJob = defineJob({
  kind: 'clear-rate-limits',
  payload: z.null(),
  repeatEvery: hour,
  async run({ db }) {
    // Waiting for a row could deadlock with a transaction that counts several attempts.
    const expired = db
      .selectFrom('rate_limits')
      .select('key')
      .where('resets_at', '<', await earliestTime(db))
      .modifyEnd(skipLocked(db));
    await db.deleteFrom('rate_limits').where('key', 'in', expired).execute();
  },
});

function keyOf(limit: RateLimit, who: string): string {
  return `${limit.name}:${sha256(who)}`;
}

import type { Selectable } from 'kysely';
import { day, second, timestamp } from '~/lib/dates/time';
import type { Database } from '../database/database.server';
import { hasAccounts } from '../database/schema.server';
import type { Tables } from '../database/tables';
import type { Log } from '../log.server';
import { leeway, timeRangeAround, type TimeRange } from './steady-time.server';

const tickInterval = 30 * second;
/** The running time that a start counts as, so that time also passes on a server that never lasts a tick. */
const startUpTime = 2 * second;

/**
 * How long the machine's clock must stay `gap` ahead of the steady time to be believed. Time spent switched off
 * looks like a clock that is ahead. Only a mistake explains one that is behind, so that takes much longer.
 */
function patienceFor(gap: number): number {
  return gap > 0 ? Math.min(gap / 24, 14 * day) : Math.min(-gap * 24, 30 * day);
}

interface Reading {
  machine: number;
  /** `performance.now()`, which setting the machine's clock does not move. */
  running: number;
}

/** Advances the stored steady time by the running time, and sets it to the machine's clock when that is believed. */
export class ClockKeeper {
  private last: (Reading & { steady: number }) | undefined;

  constructor(
    private readonly db: Database,
    private readonly log: Log,
  ) {}

  /** Before the first tick, no period counts as ended. */
  get range(): TimeRange {
    return timeRangeAround(this.last?.steady ?? 0);
  }

  get isTickDue(): boolean {
    const now = read();
    return !this.last || now.running - this.last.running >= tickInterval || hasJumped(this.last, now);
  }

  async tick(): Promise<void> {
    const row = await this.readRow();
    const now = read();
    if (this.last && hasJumped(this.last, now)) this.log.warn('The clock has jumped');

    const counted = this.count(Date.parse(row.steady_at), now);
    const gap = Math.round(now.machine - counted);
    // A restart adds a little to a gap. One that has changed by half is a new one.
    const isSameGap = Math.abs(gap - row.gap_ms) < Math.abs(row.gap_ms) / 2;
    const gapSince = row.gap_since && isSameGap ? Date.parse(row.gap_since) : counted;
    const isBelieved =
      Math.abs(gap) <= leeway ||
      counted - gapSince >= patienceFor(gap) ||
      // A new site has nothing to lose, and no better time to go by.
      !(await hasAccounts(this.db));
    const steady = isBelieved ? now.machine : counted;
    this.last = { ...now, steady };

    const steady_at = new Date(steady).toISOString();
    await this.db
      .updateTable('clock')
      .set({
        steady_at,
        gap_ms: isBelieved ? 0 : gap,
        gap_since: isBelieved ? null : new Date(gapSince).toISOString(),
        ...(gap < -leeway && { behind_at: steady_at }),
      })
      .execute();
  }

  /** What the time is by the running time alone. */
  private count(stored: number, now: Reading): number {
    if (!this.last) return stored + startUpTime;
    // Another process may have come to believe the clock.
    if (Math.abs(now.machine - stored) <= leeway) return stored;
    // Counted from this process's last tick, so that several processes do not add up their running time.
    return Math.max(stored, this.last.steady + now.running - this.last.running);
  }

  private async readRow(): Promise<Selectable<Tables['clock']>> {
    const query = this.db.selectFrom('clock').selectAll();
    const row = await query.executeTakeFirst();
    if (row) return row;
    await this.db
      .insertInto('clock')
      .values({ id: 1, steady_at: await readLastActivity(this.db) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return query.executeTakeFirstOrThrow();
  }
}

/** After an upgrade or a restore, the data tell when the site last ran. The clock may be wrong either way. */
async function readLastActivity(db: Database): Promise<string> {
  const { lastRan } = await db
    .selectFrom('jobs')
    .select((eb) => eb.fn.min<string | null>('run_at').as('lastRan'))
    .whereRef('id', '=', 'kind')
    .executeTakeFirstOrThrow();
  // Jobs follow the machine's clock, so they are no help if that was already behind.
  const { lastJoined } = await db
    .selectFrom('users')
    .select((eb) => eb.fn.max<string | null>('created_at').as('lastJoined'))
    .executeTakeFirstOrThrow();
  const time = lastRan ?? timestamp();
  return lastJoined && lastJoined > time ? lastJoined : time;
}

function read(): Reading {
  return { machine: Date.now(), running: performance.now() };
}

function hasJumped(before: Reading, after: Reading): boolean {
  return Math.abs(after.machine - before.machine - (after.running - before.running)) > leeway;
}

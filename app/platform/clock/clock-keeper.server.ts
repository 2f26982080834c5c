import { second, timestamp } from '~/lib/dates/time';
import type { Database } from '../database/database.server';
import type { Log } from '../log.server';
import { leeway, timeRangeAround, type TimeRange } from './steady-time.server';

const tickInterval = 30 * second;
/** For each hour that the server runs, the steady time can make up a day's difference. */
const catchUpRate = 24;
/** The running time that a start counts as, so that time also passes on a server that never lasts a tick. */
const startUpTime = 2 * second;

interface Reading {
  machine: number;
  /** `performance.now()`, which setting the machine's clock does not move. */
  running: number;
}

/**
 * Moves the stored steady time towards the machine's clock. It cannot tell a jump from time that the server
 * spent switched off, and treats both alike.
 */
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
    const stored = await this.readStored();
    const now = read();
    const last = this.last ?? {
      steady: stored,
      machine: now.machine - startUpTime,
      running: now.running - startUpTime,
    };
    const elapsed = now.running - last.running;
    const jumped = hasJumped(last, now);
    if (jumped) this.log.warn('The clock has jumped');

    // It follows a clock only for the time between two readings that agree.
    const reach = jumped ? 0 : elapsed * catchUpRate;
    // Counted from this process's last tick, so that several processes do not add up their running time.
    const expected = last.steady + elapsed;
    const moved = Math.min(Math.max(now.machine, expected - reach), expected + reach);
    const isStoredCloser = !jumped && Math.abs(stored - now.machine) < Math.abs(moved - now.machine);
    const steady = isStoredCloser ? stored : moved;
    this.last = { ...now, steady };

    const steady_at = new Date(steady).toISOString();
    await this.db
      .updateTable('clock')
      .set({ steady_at, ...(now.machine < steady - leeway && { behind_at: steady_at }) })
      .execute();
  }

  private async readStored(): Promise<number> {
    const row = await this.db.selectFrom('clock').select('steady_at').executeTakeFirst();
    if (row) return Date.parse(row.steady_at);

    // After an upgrade or a restore, the recurring jobs tell when the site last ran.
    const { lastRan } = await this.db
      .selectFrom('jobs')
      .select((eb) => eb.fn.min<string | null>('run_at').as('lastRan'))
      .whereRef('id', '=', 'kind')
      .executeTakeFirstOrThrow();
    const steady_at = lastRan && lastRan < timestamp() ? lastRan : timestamp();
    await this.db
      .insertInto('clock')
      .values({ id: 1, steady_at })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return Date.parse(steady_at);
  }
}

function read(): Reading {
  return { machine: Date.now(), running: performance.now() };
}

function hasJumped(before: Reading, after: Reading): boolean {
  return Math.abs(after.machine - before.machine - (after.running - before.running)) > leeway;
}

import { randomUUID } from 'node:crypto';
import type { Visit } from '~/features/accounts/visit.server';
import type { Grant } from '~/features/memorials/access.server';
import { isUuid } from '~/features/memorials/custom-url';
import { inBatches } from '~/lib/in-batches.server';
import { minute, timestamp } from '~/lib/time';
import type { Database } from '~/platform/database/database.server';
import { attempt, type RateLimit, type Slowdown } from '~/platform/rate-limit.server';
import { announceOffering } from './live/news.server';
import type { Counts, OfferingKind } from './offering';
import { countsOf } from './read-counts.server';
import { tallyHour } from './tally-hour.server';

const offeringLimit: RateLimit = { name: 'offering', allowed: 300, within: 10 * minute };

/**
 * On a busy page, taps within this many milliseconds share one transaction. Each gets its response only after
 * the commit.
 */
const pause = 50;

interface Tap {
  id: string;
  kind: OfferingKind;
  address: string;
}

type Outcome = { counts: Counts } | { slowdown: Slowdown };

const linesBySite = new WeakMap<Database, (memorialId: string, tap: Tap) => Promise<Outcome>>();

/** `key` is an idempotency key: sending the same tap again after a lost response adds nothing. */
export function leaveOffering(
  { db, address }: Visit,
  { memorial }: Grant<'offer'>,
  kind: OfferingKind,
  key: string,
): Promise<Outcome> {
  const leave =
    linesBySite.get(db) ??
    inBatches(pause, (id, taps: Tap[]) =>
      db.transaction().execute((transaction) => saveTaps(transaction, id, taps)),
    );
  linesBySite.set(db, leave);
  return leave(memorial.id, { id: isUuid(key) ? key : randomUUID(), kind, address });
}

async function saveTaps(transaction: Database, memorialId: string, taps: Tap[]): Promise<Outcome[]> {
  const slowdowns = new Map<Tap, Slowdown | null>();
  // Sorted by IP, so that concurrent batches lock rate-limit rows in the same order and cannot deadlock.
  for (const tap of taps.toSorted((one, other) => one.address.localeCompare(other.address, 'en')))
    slowdowns.set(tap, await attempt(transaction, offeringLimit, tap.address));

  const allowed = taps.filter((tap) => !slowdowns.get(tap));
  const fresh = await record(transaction, memorialId, allowed);
  const counts = await (fresh.length > 0
    ? addUp(transaction, memorialId, fresh)
    : countsOf(transaction, memorialId));
  return taps.map((tap) => {
    const slowdown = slowdowns.get(tap);
    return slowdown ? { slowdown } : { counts };
  });
}

/** Skips taps that are already stored, and returns the kinds of the new ones. */
async function record(transaction: Database, memorial_id: string, taps: Tap[]): Promise<OfferingKind[]> {
  if (taps.length === 0) return [];
  const created_at = timestamp();
  const rows = await transaction
    .insertInto('offerings')
    .values(taps.map(({ id, kind }) => ({ id, kind, memorial_id, created_at })))
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('kind')
    .execute();
  return rows.map(({ kind }) => kind);
}

async function addUp(transaction: Database, memorialId: string, kinds: OfferingKind[]): Promise<Counts> {
  const candles = kinds.filter((kind) => kind === 'candle').length;
  const added = { candles, flowers: kinds.length - candles };
  await tallyHour(transaction, memorialId, added);
  await announceOffering(transaction, memorialId);
  return transaction
    .insertInto('memorial_tributes')
    .values({ memorial_id: memorialId, ...added, updated_at: timestamp() })
    .onConflict((conflict) =>
      conflict.column('memorial_id').doUpdateSet((eb) => ({
        candles: eb('memorial_tributes.candles', '+', added.candles),
        flowers: eb('memorial_tributes.flowers', '+', added.flowers),
        updated_at: timestamp(),
      })),
    )
    .returning(['candles', 'flowers'])
    .executeTakeFirstOrThrow();
}

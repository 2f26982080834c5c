import { randomUUID } from 'node:crypto';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { minute, timestamp } from '~/lib/dates/time';
import { currentLanguage } from '~/lib/language/current-language';
import { inLanguage } from '~/lib/language/in-language.server';
import type { Language } from '~/lib/language/languages';
import type { Database } from '~/platform/database/database.server';
import { recordAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';
import { announceOffering } from '../live/announcements.server';
import { addToHourlyTotals } from './hourly-totals.server';
import { inBatches } from './in-batches.server';
import type { OfferingCounts, OfferingKind } from './offering';
import { shownCounts } from './offering-counts';
import { readOfferingCounts } from './read-offering-counts.server';

const offeringLimit: RateLimit = { name: 'offering', allowed: 300, within: 10 * minute };

/**
 * On a busy page, taps within this many milliseconds share one transaction. Each gets its response only after
 * the commit.
 */
const batchWindowMs = 50;

interface Tap {
  id: string;
  kind: OfferingKind;
  clientIp: string;
  /** A batch runs in the language of its first tap, and a refusal holds words. */
  language: Language;
}

type Outcome = { counts: OfferingCounts; key: string } | { rateLimited: RateLimited };

/** `counts` is null when the batch added nothing. */
type BatchOutcome = { counts: OfferingCounts | null } | { rateLimited: RateLimited };

const batchersByDatabase = new WeakMap<Database, (memorialId: string, tap: Tap) => Promise<BatchOutcome>>();

/** `key` is an idempotency key: sending the same tap again after a lost response adds nothing. */
export async function leaveOffering(
  ctx: RequestContext,
  grant: Grant<'offer'>,
  kind: OfferingKind,
  key: string,
): Promise<Outcome> {
  const { db, clientIp } = ctx;
  const enqueue =
    batchersByDatabase.get(db) ??
    inBatches(batchWindowMs, (memorialId, taps: Tap[]) =>
      db.transaction().execute((transaction) => saveTaps(transaction, memorialId, taps)),
    );
  batchersByDatabase.set(db, enqueue);
  const id = isUuid(key) ? key : randomUUID();
  const outcome = await enqueue(grant.memorial.id, { id, kind, clientIp, language: currentLanguage() });
  if ('rateLimited' in outcome) return outcome;
  const counts = outcome.counts
    ? shownCounts(outcome.counts, grant.memorial.phase)
    : await readOfferingCounts(ctx, grant);
  return { counts, key: id };
}

export async function findOfferingKind(
  db: Database,
  { memorial }: Grant<'write'>,
  key: string,
): Promise<OfferingKind | undefined> {
  const row = await db
    .selectFrom('offerings')
    .select('kind')
    .where((eb) => eb.and({ id: key, memorial_id: memorial.id }))
    .executeTakeFirst();
  return row?.kind;
}

async function saveTaps(transaction: Database, memorialId: string, taps: Tap[]): Promise<BatchOutcome[]> {
  const rateLimitedByTap = new Map<Tap, RateLimited | null>();
  // Sorted by IP, so that concurrent batches lock rate-limit rows in the same order and cannot deadlock.
  for (const tap of taps.toSorted((one, other) => one.clientIp.localeCompare(other.clientIp, 'en')))
    rateLimitedByTap.set(
      tap,
      await inLanguage(tap.language, () => recordAttempt(transaction, offeringLimit, tap.clientIp)),
    );

  const allowed = taps.filter((tap) => !rateLimitedByTap.get(tap));
  const fresh = await insertOfferings(transaction, memorialId, allowed);
  const counts = fresh.length > 0 ? await addToTotals(transaction, memorialId, fresh) : null;
  return taps.map((tap) => {
    const rateLimited = rateLimitedByTap.get(tap);
    return rateLimited ? { rateLimited } : { counts };
  });
}

/** Skips taps that are already stored, and returns the kinds of the new ones. */
async function insertOfferings(
  transaction: Database,
  memorial_id: string,
  taps: Tap[],
): Promise<OfferingKind[]> {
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

async function addToTotals(
  transaction: Database,
  memorialId: string,
  kinds: OfferingKind[],
): Promise<OfferingCounts> {
  const count = (wanted: OfferingKind): number => kinds.filter((kind) => kind === wanted).length;
  const added = { candles: count('candle'), flowers: count('flower'), love: count('love') };
  await addToHourlyTotals(transaction, memorialId, added);
  await announceOffering(transaction, memorialId);
  return transaction
    .insertInto('memorial_tributes')
    .values({ memorial_id: memorialId, ...added, updated_at: timestamp() })
    .onConflict((conflict) =>
      conflict.column('memorial_id').doUpdateSet((eb) => ({
        candles: eb('memorial_tributes.candles', '+', added.candles),
        flowers: eb('memorial_tributes.flowers', '+', added.flowers),
        love: eb('memorial_tributes.love', '+', added.love),
        updated_at: timestamp(),
      })),
    )
    .returning(['candles', 'flowers', 'love'])
    .executeTakeFirstOrThrow();
}

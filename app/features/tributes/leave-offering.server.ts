import { randomUUID } from 'node:crypto';
import type { Visit } from '~/features/accounts/visit.server';
import type { Grant } from '~/features/memorials/access.server';
import { isUuid } from '~/features/memorials/custom-url';
import { minute, timestamp } from '~/lib/time';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { attempt, type RateLimit, type Slowdown } from '~/platform/rate-limit.server';
import { announceOffering } from './live/news.server';
import type { Counts, OfferingKind } from './offering';
import { tallyHour } from './tally-hour.server';

const offeringLimit: RateLimit = { name: 'offering', allowed: 300, within: 10 * minute };

/** `key` names the tap, so that sending it again after a lost answer adds nothing. */
export function leaveOffering(
  { db, address }: Visit,
  { memorial }: Grant<'offer'>,
  kind: OfferingKind,
  key: string,
): Promise<{ counts: Counts } | { slowdown: Slowdown }> {
  return db.transaction().execute(async (transaction) => {
    const slowdown = await attempt(transaction, offeringLimit, address);
    if (slowdown) return { slowdown };

    const fresh = await transaction
      .insertInto('offerings')
      .values({
        id: isUuid(key) ? key : randomUUID(),
        memorial_id: memorial.id,
        kind,
        created_at: timestamp(),
      })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!fresh) return { counts: await countsOf(transaction, memorial.id) };

    const added = { candles: Number(kind === 'candle'), flowers: Number(kind === 'flower') };
    await tallyHour(transaction, memorial.id, added);
    const counts = await transaction
      .insertInto('memorial_tributes')
      .values({ memorial_id: memorial.id, ...added, updated_at: timestamp() })
      .onConflict((conflict) =>
        conflict.column('memorial_id').doUpdateSet((eb) => ({
          candles: eb('memorial_tributes.candles', '+', added.candles),
          flowers: eb('memorial_tributes.flowers', '+', added.flowers),
          updated_at: timestamp(),
        })),
      )
      .returning(['candles', 'flowers'])
      .executeTakeFirstOrThrow();
    await announceOffering(transaction, memorial.id);
    return { counts };
  });
}

export function readCounts({ db }: Platform, { memorial }: Grant<'view'>): Promise<Counts> {
  return countsOf(db, memorial.id);
}

async function countsOf(db: Database, memorialId: string): Promise<Counts> {
  const row = await db
    .selectFrom('memorial_tributes')
    .select(['candles', 'flowers'])
    .where('memorial_id', '=', memorialId)
    .executeTakeFirst();
  return row ?? { candles: 0, flowers: 0 };
}

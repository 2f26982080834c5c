import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { OfferingCounts } from './offering';

export function readOfferingCounts({ db }: Platform, { memorial }: Grant<'view'>): Promise<OfferingCounts> {
  return offeringCountsOf(db, memorial.id);
}

export async function offeringCountsOf(db: Database, memorialId: string): Promise<OfferingCounts> {
  const row = await db
    .selectFrom('memorial_tributes')
    .select(['candles', 'flowers'])
    .where('memorial_id', '=', memorialId)
    .executeTakeFirst();
  return row ?? { candles: 0, flowers: 0 };
}

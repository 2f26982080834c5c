import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import type { OfferingCounts } from './offering';
import { shownCounts } from './offering-counts';

export async function readOfferingCounts({ db }: Platform, { memorial }: ReadGrant): Promise<OfferingCounts> {
  const row = await db
    .selectFrom('memorial_tributes')
    .select(['candles', 'flowers', 'love'])
    .where('memorial_id', '=', memorial.id)
    .executeTakeFirst();
  return shownCounts(row, memorial.phase);
}

import type { Grant } from '~/features/memorials/access.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { Counts } from './offering';

export function readCounts({ db }: Platform, { memorial }: Grant<'view'>): Promise<Counts> {
  return countsOf(db, memorial.id);
}

export async function countsOf(db: Database, memorialId: string): Promise<Counts> {
  const row = await db
    .selectFrom('memorial_tributes')
    .select(['candles', 'flowers'])
    .where('memorial_id', '=', memorialId)
    .executeTakeFirst();
  return row ?? { candles: 0, flowers: 0 };
}

import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { OfferingCounts } from './offering';

/** Updates the hourly totals that the activity log reads, so that it never counts individual offerings. */
export async function addToHourlyTotals(
  transaction: Database,
  memorialId: string,
  added: Required<OfferingCounts>,
): Promise<void> {
  await transaction
    .insertInto('offering_hours')
    .values({ memorial_id: memorialId, starts_at: `${timestamp().slice(0, 13)}:00:00.000Z`, ...added })
    .onConflict((conflict) =>
      conflict.columns(['memorial_id', 'starts_at']).doUpdateSet((eb) => ({
        candles: eb('offering_hours.candles', '+', added.candles),
        flowers: eb('offering_hours.flowers', '+', added.flowers),
        love: eb('offering_hours.love', '+', added.love),
      })),
    )
    .execute();
}

import { day } from '~/lib/dates/time';
import { latestTime } from '~/platform/clock/steady-time.server';
import type { Database } from '~/platform/database/database.server';
import type { Cards } from '../desk-cards.server';
import { keptDays } from './erasing-times';

/** These pages, and the cards already printed for them, last a year from now. Returns how many there were. */
export async function keepLonger(transaction: Database, cards: Cards): Promise<number> {
  const expires_at = await latestTime(transaction, keptDays * day);
  const { numUpdatedRows } = await transaction
    .updateTable('handovers')
    .set({ expires_at })
    .where('id', 'in', cards.select('id'))
    .executeTakeFirstOrThrow();
  await transaction
    .updateTable('practice_cards')
    .set({ notified_at: null })
    .where('handover_id', 'in', cards.select('id').where('expires_at', '=', expires_at))
    .execute();
  return Number(numUpdatedRows);
}

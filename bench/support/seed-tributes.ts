import { randomUUID } from 'node:crypto';
import { hour, timestamp } from '~/lib/time';
import { readConfig, type Environment } from '~/platform/config.server';
import { openDatabase } from '~/platform/database/database.server';
import { createLog } from '~/platform/log.server';

const hours = 5000;
const candlesAnHour = 20;

/** Gives a memorial 100,000 candles and 5,000 memories, spread over 5,000 hours. */
export async function seedTributes(settings: Environment, memorial_id: string): Promise<void> {
  const config = readConfig(settings);
  const db = openDatabase(config, createLog(config));
  try {
    await db.transaction().execute(async (transaction) => {
      for (let ago = 1; ago <= hours; ago++) {
        const created_at = `${timestamp(-ago * hour).slice(0, 13)}:00:00.000Z`;
        const row = (): { id: string; memorial_id: string; created_at: string } => ({
          id: randomUUID(),
          memorial_id,
          created_at,
        });
        const candles = Array.from({ length: candlesAnHour }, () => ({ ...row(), kind: 'candle' as const }));
        await transaction.insertInto('offerings').values(candles).execute();
        await transaction
          .insertInto('offering_hours')
          .values({ memorial_id, starts_at: created_at, candles: candlesAnHour, flowers: 0 })
          .execute();
        await transaction
          .insertInto('memories')
          .values({
            ...row(),
            writer: 'browser:bench',
            fingerprint: String(ago),
            name: 'Sam',
            text: 'She met me at the gate every morning. '.repeat(8),
            status: ago % 10 ? 'approved' : 'waiting',
          })
          .execute();
      }
      await transaction
        .insertInto('memorial_tributes')
        .values({ memorial_id, candles: hours * candlesAnHour, flowers: 0, updated_at: timestamp() })
        .execute();
    });
  } finally {
    await db.destroy();
  }
}

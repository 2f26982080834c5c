import { randomUUID } from 'node:crypto';
import type { Insertable } from 'kysely';
import type { Environment } from '~/platform/config.server';
import type { Tables } from '~/platform/database/tables';
import { hour, timestamp } from '../../app/lib/dates/time';
import { withSiteData } from '../../server/site-data';

const hours = 5000;
const candlesAnHour = 20;

/** Gives a memorial 100,000 candles and 5,000 memories, spread over 5,000 hours. */
export async function seedTributes(settings: Environment, memorial_id: string): Promise<void> {
  await withSiteData(settings, async ({ db }) => {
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
            ...madeUpMemory(memorial_id, ago),
            status: ago % 10 ? 'approved' : 'waiting',
          })
          .execute();
      }
      await transaction
        .insertInto('memorial_tributes')
        .values({ memorial_id, candles: hours * candlesAnHour, flowers: 0, updated_at: timestamp() })
        .execute();
    });
  });
}

/** Fills a memorial's wall. Returns the cursor of its middle. */
export function seedMemories(
  settings: Environment,
  memorial_id: string,
  count: number,
  texts: string[] = [],
): Promise<string> {
  const rows = Array.from({ length: count }, (_, ago) => ({
    ...madeUpMemory(memorial_id, ago + 1),
    ...(texts[ago] && { text: texts[ago] }),
  }));
  return withSiteData(settings, async ({ db }) => {
    for (let first = 0; first < count; first += 500)
      await db
        .insertInto('memories')
        .values(rows.slice(first, first + 500))
        .execute();
    const middle = rows[count / 2];
    return middle ? `${middle.created_at}_${middle.id}` : '';
  });
}

function madeUpMemory(memorial_id: string, hoursAgo: number): Insertable<Tables['memories']> {
  return {
    id: randomUUID(),
    memorial_id,
    created_at: timestamp(-hoursAgo * hour),
    writer: 'browser:bench',
    fingerprint: String(hoursAgo),
    name: 'Sam',
    text: 'She met me at the gate every morning. '.repeat(8),
    status: 'approved',
  };
}

import { randomUUID } from 'node:crypto';
import type { Insertable } from 'kysely';
import type { Environment } from '~/platform/config.server';
import type { Tables } from '~/platform/database/tables';
import { minute, timestamp } from '../../app/lib/dates/time';
import { withSiteData } from '../../server/site-data';

export interface Writings {
  memories: number;
  /** Of each memory. */
  characters: number;
  dedications: number;
}

const sentence = 'She met me at the gate every morning, and I’ll always look for her there. ';
const batchSize = 500;

/** Gives each memorial a wall, and names on its candles. */
export function seedWritings(
  settings: Environment,
  memorialIds: string[],
  writings: Writings,
): Promise<void> {
  return withSiteData(settings, ({ db }) =>
    db.transaction().execute(async (transaction) => {
      for (const memorial_id of memorialIds) {
        const total = writings.memories + writings.dedications;
        for (let first = 0; first < total; first += batchSize) {
          const rows = Array.from({ length: Math.min(batchSize, total - first) }, (_, at) =>
            madeUpWriting(memorial_id, first + at, writings),
          );
          await transaction.insertInto('memories').values(rows).execute();
        }
        await transaction
          .insertInto('memorial_tributes')
          .values({ memorial_id, candles: writings.dedications + 40, flowers: 12, updated_at: timestamp() })
          .execute();
      }
    }),
  );
}

function madeUpWriting(
  memorial_id: string,
  number: number,
  { memories, characters }: Writings,
): Insertable<Tables['memories']> {
  const isMemory = number < memories;
  return {
    id: randomUUID(),
    memorial_id,
    created_at: timestamp(-number * minute),
    writer: 'browser:bench',
    fingerprint: String(number),
    name: `Friend ${number}`,
    text: isMemory ? `${number}. `.padEnd(characters, sentence) : 'Run free, sweet girl.',
    offering: isMemory ? null : 'candle',
    status: number % 10 ? 'approved' : 'waiting',
  };
}

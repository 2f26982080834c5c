import { randomInt } from 'node:crypto';
import { timestamp, today } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { MemorialValues } from '../fields/check-fields';
import { urlFromName } from './url-from-name.server';

/** A URL stays reserved for the memorial that once had it, since it may be printed on a card. */
export async function isUrlFree(db: Database, url: string, forMemorial?: string): Promise<boolean> {
  const holder = await db
    .selectFrom('memorial_urls')
    .select('memorial_id')
    .where('url', '=', url)
    .executeTakeFirst();
  return !holder || holder.memorial_id === forMemorial;
}

/** The table's primary key decides a race: of two simultaneous claims, one returns false. */
export async function claimUrl(transaction: Database, url: string, memorialId: string): Promise<boolean> {
  const claimed = await transaction
    .insertInto('memorial_urls')
    .values({ url, memorial_id: memorialId, created_at: timestamp() })
    .onConflict((conflict) =>
      conflict.column('url').doUpdateSet({ retired: 0 }).where('memorial_urls.memorial_id', '=', memorialId),
    )
    .returning('url')
    .executeTakeFirst();
  return claimed !== undefined;
}

export async function retireUrls(
  transaction: Database,
  memorialId: string,
  except: string | null,
): Promise<void> {
  await transaction
    .updateTable('memorial_urls')
    .set({ retired: 1 })
    .where('memorial_id', '=', memorialId)
    .where('url', '<>', except ?? '')
    .execute();
}

export async function urlsOf(
  db: Database,
  memorialId: string,
): Promise<Record<'live' | 'retired', string[]>> {
  const rows = await db
    .selectFrom('memorial_urls')
    .select(['url', 'retired'])
    .where('memorial_id', '=', memorialId)
    .execute();
  return {
    live: rows.filter(({ retired }) => !retired).map(({ url }) => url),
    retired: rows.filter(({ retired }) => retired).map(({ url }) => url),
  };
}

export async function suggestUrl(
  db: Database,
  { name, passingDate, privacy }: Pick<MemorialValues, 'name' | 'passingDate' | 'privacy'>,
): Promise<string> {
  const plain = urlFromName(name);
  const dated = `${plain}-${(passingDate ?? today()).slice(0, 4)}`;
  // An unlisted page gets no memorable URL, because it stays hidden only while its URL is hard to guess.
  const memorable =
    privacy === 'unlisted' ? [] : [plain, dated, ...[2, 3, 4, 5].map((number) => `${dated}-${number}`)];
  for (;;) {
    const candidate = memorable.shift() ?? `${plain}-${randomSuffix()}`;
    if (await isUrlFree(db, candidate)) return candidate;
  }
}

function randomSuffix(): string {
  // No vowels, so it spells nothing, and no letters that look like digits.
  const letters = 'bcdfghjkmnpqrstvwxz23456789';
  return Array.from({ length: 10 }, () => letters.charAt(randomInt(letters.length))).join('');
}

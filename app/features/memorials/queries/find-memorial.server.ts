import type { Database } from '~/platform/database/database.server';
import { memorialFromRow } from '../fields/memorial-row.server';
import type { Memorial } from '../memorial';
import { isUuid } from '../urls/custom-url';

/** The input to an access decision. To read a memorial for someone, call `authorize`. */
export async function findMemorial(db: Database, idOrSlug: string): Promise<Memorial | null> {
  if (!/^[a-z0-9-]{1,60}$/.test(idOrSlug)) return null;
  const byUrl = db
    .selectFrom('memorial_urls')
    .select('memorial_id')
    .where('url', '=', idOrSlug)
    .where('retired', '=', 0);
  const row = await db
    .selectFrom('memorials')
    .selectAll()
    .where('id', '=', isUuid(idOrSlug) ? idOrSlug : byUrl)
    .executeTakeFirst();
  return row ? memorialFromRow(row) : null;
}

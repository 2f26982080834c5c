import type { Memorial } from '~/features/memorials/memorial';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';

/** Adds a new memory to the next news email of the owner and each co-owner, except the one who wrote it. */
export async function queueMemoryNews(
  transaction: Database,
  memorial: Pick<Memorial, 'id' | 'ownerId'>,
  memoryId: string,
  writerAccountId: string | undefined,
): Promise<void> {
  const coOwners = await transaction
    .selectFrom('co_owners')
    .select('user_id')
    .where('memorial_id', '=', memorial.id)
    .execute();
  const recipients = new Set([memorial.ownerId, ...coOwners.map((row) => row.user_id)]);
  const rows = [...recipients]
    .filter((id) => id !== writerAccountId)
    .map((id) => ({ user_id: id, memory_id: memoryId, created_at: timestamp() }));
  if (rows.length > 0) await transaction.insertInto('memory_news').values(rows).execute();
}

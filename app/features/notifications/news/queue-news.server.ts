import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';

/** Adds something new to the next news email of the owner and each co-owner, except the one who added it. */
export async function queueNews(
  transaction: Database,
  memorial: LockedMemorial,
  added: { memory_id: string } | { media_id: string },
  writerAccountId: string | undefined,
): Promise<void> {
  const coOwners = await transaction
    .selectFrom('co_owners')
    .select('user_id')
    .where('memorial_id', '=', memorial.id)
    .execute();
  const recipients = new Set([memorial.owner_id, ...coOwners.map((row) => row.user_id)]);
  const rows = [...recipients]
    .filter((id) => id !== writerAccountId)
    .map((id) => ({ user_id: id, ...added, phase: memorial.phase, created_at: timestamp() }));
  if (rows.length > 0)
    await transaction
      .insertInto('memory_id' in added ? 'memory_news' : 'media_news')
      .values(rows)
      .execute();
}

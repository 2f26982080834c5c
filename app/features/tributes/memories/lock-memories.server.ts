import { lockMemorialIfPresent } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';

export type MemoryFilter = { id: string; memorial_id: string } | { writer: string };

/**
 * Locks these memories' memorials, and returns the ids of the memories' photos. Call it before changing the
 * memories, so that moderation, removal and the job that resizes a photo cannot run at the same time.
 */
export async function lockMemories(transaction: Database, which: MemoryFilter): Promise<string[]> {
  const memories = transaction.selectFrom('memories').where((eb) => eb.and(which));
  const memorials = await memories.select('memorial_id').distinct().orderBy('memorial_id').execute();
  for (const { memorial_id } of memorials) await lockMemorialIfPresent(transaction, memorial_id);

  const photos = await transaction
    .selectFrom('media')
    .select('id')
    .where('memory_id', 'in', memories.select('id'))
    .execute();
  return photos.map(({ id }) => id);
}

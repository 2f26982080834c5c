import { lockIfPresent } from '~/features/memorials/memorial-row.server';
import type { Database } from '~/platform/database/database.server';

export type WhichMemories = { id: string; memorial_id: string } | { writer: string };

/**
 * Locks these memories' memorials, and returns the ids of their photos. Call it before changing the
 * memories, so that a verdict, a removal and the job that sizes a photo take turns.
 */
export async function lockMemories(transaction: Database, which: WhichMemories): Promise<string[]> {
  const memories = transaction.selectFrom('memories').where((eb) => eb.and(which));
  const memorials = await memories.select('memorial_id').distinct().orderBy('memorial_id').execute();
  for (const { memorial_id } of memorials) await lockIfPresent(transaction, memorial_id);

  const photos = await transaction
    .selectFrom('media')
    .select('id')
    .where('memory_id', 'in', memories.select('id'))
    .execute();
  return photos.map(({ id }) => id);
}

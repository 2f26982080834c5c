import { lockIfPresent } from '~/features/memorials/memorial-row.server';
import type { Database } from '~/platform/database/database.server';

export type WhichMemories = { id: string; memorial_id: string } | { writer: string };

/**
 * Returns the ids of these memories' photos, with their memorials locked. Call it before changing the
 * memories, so that a verdict, a removal and the job that sizes a photo take turns.
 */
export async function lockPhotos(transaction: Database, which: WhichMemories): Promise<string[]> {
  const memories = transaction
    .selectFrom('memories')
    .select('id')
    .where((eb) => eb.and(which));
  const photos = await transaction
    .selectFrom('media')
    .select(['id', 'memorial_id'])
    .where('memory_id', 'in', memories)
    .orderBy('memorial_id')
    .execute();
  for (const id of new Set(photos.map((photo) => photo.memorial_id))) await lockIfPresent(transaction, id);
  return photos.map(({ id }) => id);
}

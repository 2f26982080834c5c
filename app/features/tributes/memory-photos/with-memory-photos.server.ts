import { mediaItemFrom } from '~/features/media/media-item-from-row.server';
import type { Database } from '~/platform/database/database.server';
import type { Memory } from '../memories/memory';

/** Whoever may read a memory may see its photos, so this makes no check of its own. */
export async function withMemoryPhotos(db: Database, memories: Memory[]): Promise<Memory[]> {
  if (memories.length === 0) return [];
  const ids = memories.map(({ id }) => id);
  const rows = await db
    .selectFrom('media')
    .selectAll()
    .where('memory_id', 'in', ids)
    .where('taken_down', '=', 0)
    .execute();
  rows.sort((a, b) => a.position - b.position);
  return memories.map((memory) => {
    const photos = rows.filter((row) => row.memory_id === memory.id).map(mediaItemFrom);
    return photos.length > 0 ? { ...memory, photos } : memory;
  });
}

import { mediaItemFrom } from '~/features/media/media-item-from-row.server';
import { photosOfMemories } from '~/features/media/queries/memory-photos.server';
import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { Memory } from '../memories/memory';

/** `grants` are those that the memories were read under. */
export async function withMemoryPhotos(
  db: Database,
  grants: ReadGrant[],
  memories: Memory[],
): Promise<Memory[]> {
  if (memories.length === 0 || grants.length === 0) return memories;
  const rows = await photosOfMemories(db, grants, memories).selectAll().execute();
  rows.sort((a, b) => a.position - b.position);
  return memories.map((memory) => {
    const photos = rows.filter((row) => row.memory_id === memory.id).map(mediaItemFrom);
    return photos.length > 0 ? { ...memory, photos } : memory;
  });
}

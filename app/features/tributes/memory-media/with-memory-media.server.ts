import { mediaItemFrom } from '~/features/media/media-item-from-row.server';
import { mediaOfMemories } from '~/features/media/queries/memory-photos.server';
import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { Memory } from '../memories/memory';

/** `grants` are those that the memories were read under. */
export async function withMemoryMedia(
  db: Database,
  grants: ReadGrant[],
  memories: Memory[],
): Promise<Memory[]> {
  if (memories.length === 0 || grants.length === 0) return memories;
  const rows = await mediaOfMemories(db, grants, memories).selectAll().execute();
  rows.sort((a, b) => a.position - b.position);
  return memories.map((memory) => {
    const own = rows.filter((row) => row.memory_id === memory.id);
    const photos = own.filter(({ kind }) => kind === 'photo');
    const recording = own.find(({ kind }) => kind !== 'photo');
    return {
      ...memory,
      ...(photos.length > 0 && { photos: photos.map(mediaItemFrom) }),
      ...(photos.length > 0 &&
        photos.every(({ collection }) => collection === 'album') && { photosInAlbum: true }),
      ...(recording && { recording: mediaItemFrom(recording) }),
    };
  });
}

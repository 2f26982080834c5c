import { mediaItemFrom, type MediaRow } from '~/features/media/media-item-from-row.server';
import { mediaOfMemories } from '~/features/media/queries/memory-photos.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Memory } from '~/features/tributes/memories/memory';
import type { Database } from '~/platform/database/database.server';
import type { BookContent } from './book-content';

/**
 * A chosen photo that one of the book's memories also has stays with that memory, and brings its caption along. Files
 * are compared, since the album may hold an owner's own copy.
 */
export async function printPhotosOnce(
  db: Database,
  grant: Grant<'edit'>,
  chosen: MediaRow[],
  memories: Memory[],
): Promise<Pick<BookContent, 'photos' | 'memories'>> {
  const rows =
    memories.length > 0
      ? await mediaOfMemories(db, [grant], memories).select(['id', 'sha256']).execute()
      : [];
  const fileOf = new Map(rows.map(({ id, sha256 }) => [id, sha256]));
  const withMemories = new Set(memories.flatMap(({ photos = [] }) => photos.map(({ id }) => fileOf.get(id))));
  const captionOf = (id: string): string => {
    const inAlbum = chosen.find(({ sha256 }) => sha256 === fileOf.get(id));
    return (inAlbum && mediaItemFrom(inAlbum).caption) ?? '';
  };
  return {
    photos: chosen.filter(({ sha256 }) => !withMemories.has(sha256)).map(mediaItemFrom),
    memories: memories.map(({ photos = [], ...memory }) => ({
      ...memory,
      photos: photos.map((photo) => ({ ...photo, caption: captionOf(photo.id) })),
    })),
  };
}

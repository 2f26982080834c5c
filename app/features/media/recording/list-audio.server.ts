import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import type { MediaItem } from '../media-item';
import { mediaItemFrom } from '../media-item-from-row.server';

/** The memorial's sounds, in the owner's order. Empty while the owner's Audio switch is off. */
export async function listAudio({ db }: Platform, { memorial }: Grant<'view'>): Promise<MediaItem[]> {
  if (!memorial.shows.audio) return [];
  const rows = await db
    .selectFrom('media')
    .selectAll()
    .where('memorial_id', '=', memorial.id)
    .where('kind', '=', 'audio')
    .where('memory_id', 'is', null)
    .where('taken_down', '=', 0)
    .orderBy('position')
    .execute();
  return rows.map((row) => mediaItemFrom(row));
}

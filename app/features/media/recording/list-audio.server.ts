import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import type { MediaItem } from '../media-item';
import { mediaItemFrom } from '../media-item-from-row.server';
import { albumMedia } from '../queries/visible-media.server';

/** The memorial's sounds, in the owner's order. Empty while the owner's Audio switch is off. */
export async function listAudio({ db }: Platform, grant: Grant<'view'>): Promise<MediaItem[]> {
  if (!grant.memorial.shows.audio) return [];
  const rows = await albumMedia(db, grant)
    .selectAll()
    .where('kind', '=', 'audio')
    .orderBy('position')
    .execute();
  return rows.map((row) => mediaItemFrom(row));
}

import type { Database } from '~/platform/database/database.server';
import type { MediaRow } from '../media-item-from-row.server';
import type { MediaQuery } from './visible-media.server';

/**
 * The album's photos and videos that have this item's Live Photo identifier and are not yet joined. They come from the
 * same person, so that no one's addition is attached to, or removed with, another's.
 */
export function unjoinedHalves(
  db: Database,
  memorialId: string,
  { live_photo_id, writer, from_family }: Pick<MediaRow, 'live_photo_id' | 'writer' | 'from_family'>,
): MediaQuery {
  return db
    .selectFrom('media')
    .where((eb) => eb.and({ memorial_id: memorialId, live_photo_id, writer, from_family }))
    .where((eb) => eb.and({ collection: 'album', taken_down: 0, memory_id: null, motion_id: null }));
}

/** The album's Live Photos whose video is this file. */
export function photosMovedBy(db: Database, memorialId: string, sha256: string): MediaQuery {
  const videos = db
    .selectFrom('media')
    .select('id')
    .where((eb) => eb.and({ memorial_id: memorialId, sha256, collection: 'motion' }));
  return db.selectFrom('media').where('motion_id', 'in', videos).where('collection', '=', 'album');
}

import type { Grant, ReadOrReviewGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { MediaItem } from '../media-item';
import { mediaItemFrom } from '../media-item-from-row.server';

type MainPhotoGrant = ReadOrReviewGrant | Grant<'receive'>;

/**
 * Each memorial's cover, or else the first photo that was added to it, but never a veiled or taken-down one. A memory's
 * photo has to be chosen.
 */
export async function mainPhotosOf(db: Database, grants: MainPhotoGrant[]): Promise<Map<string, MediaItem>> {
  if (grants.length === 0) return new Map();
  const memorialIds = grants.map(({ memorial }) => memorial.id);
  const oneOfEach = db
    .selectFrom('memorials')
    .select((eb) =>
      eb.fn
        .coalesce(
          eb
            .selectFrom('media')
            .select('media.id')
            .whereRef('media.id', '=', 'memorials.cover_id')
            .where('collection', '=', 'album')
            .where('veiled', '=', 0)
            .where('media.taken_down', '=', 0),
          eb
            .selectFrom('media')
            .select('media.id')
            .whereRef('media.memorial_id', '=', 'memorials.id')
            .where('kind', '=', 'photo')
            .where('memory_id', 'is', null)
            .where('collection', '=', 'album')
            .where('veiled', '=', 0)
            .where('media.taken_down', '=', 0)
            .orderBy('position')
            .limit(1),
        )
        .as('id'),
    )
    .where('memorials.id', 'in', memorialIds);
  const rows = await db.selectFrom('media').selectAll().where('id', 'in', oneOfEach).execute();
  return new Map(rows.map((row) => [row.memorial_id, mediaItemFrom(row)]));
}

export async function mainPhotoOf(db: Database, grant: MainPhotoGrant): Promise<MediaItem | null> {
  return (await mainPhotosOf(db, [grant])).get(grant.memorial.id) ?? null;
}

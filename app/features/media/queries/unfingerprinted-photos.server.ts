import { sql } from 'kysely';
import type { Database } from '~/platform/database/database.server';
import type { MediaRow } from '../media-item-from-row.server';

export type UnfingerprintedPhoto = Pick<MediaRow, 'id' | 'memorial_id' | 'rotation'>;

/**
 * The next photos by id that have no fingerprint. A draft's wait until it is published, since a change to a draft
 * makes it the one that the wizard resumes.
 */
export function readUnfingerprintedPhotos(
  db: Database,
  afterId: string,
  limit: number,
): Promise<UnfingerprintedPhoto[]> {
  return db
    .selectFrom('media')
    .innerJoin('memorials', 'memorials.id', 'media.memorial_id')
    .select(['media.id', 'memorial_id', 'rotation'])
    .where(sql<boolean>`fingerprint is null and kind = 'photo'`)
    .where('published_at', 'is not', null)
    .where('media.id', '>', afterId)
    .orderBy('media.id')
    .limit(limit)
    .execute();
}

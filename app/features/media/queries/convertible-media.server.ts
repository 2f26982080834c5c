import type { SelectQueryBuilder } from 'kysely';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';

/** The media that is worth converting: all but that of a deleted memorial. */
export function convertibleMedia(db: Database): SelectQueryBuilder<Tables, 'media' | 'memorials', object> {
  return db
    .selectFrom('media')
    .innerJoin('memorials', 'memorials.id', 'media.memorial_id')
    .where('memorials.deleted_at', 'is', null);
}

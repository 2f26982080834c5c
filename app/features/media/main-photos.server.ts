import type { Database } from '~/platform/database/database.server';
import { photoFrom } from './list-photos.server';
import type { Photo } from './picture';

/** For a list of memorials that was chosen under one of the access module's conditions. */
export async function mainPhotosOf(db: Database, memorialIds: string[]): Promise<Map<string, Photo>> {
  if (memorialIds.length === 0) return new Map();
  const firstOfEach = db
    .selectFrom('memorials')
    .select((eb) =>
      eb
        .selectFrom('media')
        .select('media.id')
        .whereRef('media.memorial_id', '=', 'memorials.id')
        .where('kind', '=', 'photo')
        .where('memory_id', 'is', null)
        .orderBy('position')
        .limit(1)
        .as('id'),
    )
    .where('memorials.id', 'in', memorialIds);
  const rows = await db.selectFrom('media').selectAll().where('id', 'in', firstOfEach).execute();
  return new Map(rows.map((row) => [row.memorial_id, photoFrom(row)]));
}

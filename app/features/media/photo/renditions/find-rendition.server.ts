import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import { visibleMedia } from '../../queries/visible-media.server';
import { smallestRendition } from './sizes';

/**
 * The storage key of a photo's smallest rendition that is at least `width` wide, or else of its largest.
 * Renditions are upright and have no metadata. With `rotation`, there is none if the photo was rotated since.
 */
export async function findRenditionKey(
  db: Database,
  grant: ReadGrant,
  photo: { id: string; rotation?: number },
  width: number,
): Promise<string | undefined> {
  let query = visibleMedia(db, grant)
    .innerJoin('files', 'files.media_id', 'media.id')
    .select(['key', 'variant'])
    .where('media.id', '=', photo.id);
  if (photo.rotation !== undefined) query = query.where('rotation', '=', photo.rotation);
  return smallestRendition(await query.execute(), width)?.key;
}

import type { Database } from '~/platform/database/database.server';
import type { MediaRow } from '../media-item-from-row.server';
import { convertibleMedia } from './convertible-media.server';

/** A page of the media that a reader older than `version` last read, in order of id. A film has no original to read. */
export function readMediaOlderThan(db: Database, version: number, after: string): Promise<MediaRow[]> {
  return convertibleMedia(db)
    .selectAll('media')
    .where('reader_version', '<', version)
    .where('collection', '<>', 'film')
    .where('media.id', '>', after)
    .orderBy('media.id')
    .limit(100)
    .execute();
}

import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';

export interface FilmFile {
  key: string;
  bytes: number;
  sha256: string;
}

/** A rendered film's file. The caller must check that what is in the film is still shown. */
export function findFilmFile(db: Database, grant: ReadGrant, id: string): Promise<FilmFile | undefined> {
  return db
    .selectFrom('media')
    .innerJoin('files', 'files.media_id', 'media.id')
    .select(['key', 'files.bytes', 'files.sha256'])
    .where('media.id', '=', id)
    .where('memorial_id', '=', grant.memorial.id)
    .where('collection', '=', 'film')
    .where('taken_down', '=', 0)
    .executeTakeFirst();
}

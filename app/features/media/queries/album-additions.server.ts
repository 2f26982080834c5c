import type { Expression, SelectQueryBuilder } from 'kysely';
import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import { managedMemorials } from '~/features/memorials/queries/list-memorials.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import type { MediaQuery } from './visible-media.server';

/** What family have added to the albums that an account manages, joined to its memorial. */
export function managedAlbumAdditions(
  db: Database,
  accountId: string,
): SelectQueryBuilder<Tables, 'memorials' | 'media', object> {
  return managedMemorials(db, accountId)
    .innerJoin('media', 'media.memorial_id', 'memorials.id')
    .where('media.writer', 'is not', null)
    .where('media.collection', '=', 'album')
    .where('media.taken_down', '=', 0);
}

/** Everything that one writer added, to any album and whatever became of it. */
export function mediaAddedBy(db: Database, writer: string | Expression<string>): MediaQuery {
  return db.selectFrom('media').where('media.writer', '=', writer);
}

/** What a viewer added to this album, even a sound while the owner has sounds switched off. */
export function albumMediaAddedBy(db: Database, { memorial }: ReadGrant, writers: string[]): MediaQuery {
  return db
    .selectFrom('media')
    .where((eb) => eb.and({ memorial_id: memorial.id, collection: 'album', taken_down: 0 }))
    .where('writer', 'in', writers.length > 0 ? writers : ['']);
}

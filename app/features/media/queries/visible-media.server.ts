import { sql, type Expression, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import { isInGranted } from '~/features/memorials/queries/is-in-granted.server';
import { visibleMemories } from '~/features/memorials/queries/visible-memories.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';

export type MediaQuery = SelectQueryBuilder<Tables, 'media', object>;

// Conditions that a partial index must match are literal SQL, because SQLite does not match a bound value.

/**
 * The media of every collection that this viewer may see. A memory's photos are visible to whoever may read the
 * memory, so `writers` is as for `visibleMemories`. A Live Photo's video is visible while its photo is. A new collection
 * is hidden until it is listed here.
 */
export function visibleMedia(db: Database, grant: ReadGrant, writers: string[] = []): MediaQuery {
  const itsMemory = visibleMemories(db, grant, writers)
    .select('memories.id')
    .where('memories.id', '=', sql.ref<string>('media.memory_id'));
  return shownMedia(db, grant).where((eb) =>
    eb.or([
      eb('media.collection', '=', 'album'),
      eb('media.collection', '=', 'memory').and(eb.exists(itsMemory)),
      isMotionOfShownPhoto,
    ]),
  );
}

/** For a query of `media`. */
export const isMotionOfShownPhoto = sql<boolean>`(media.collection = 'motion' and exists (
  select 1 from media as photo where photo.motion_id = media.id and photo.collection = 'album' and photo.taken_down = 0
))`;

/** The album's photos, videos and sounds. */
export function albumMedia(db: Database, grant: ReadGrant): MediaQuery {
  return shownMedia(db, grant).where(sql<boolean>`media.collection = 'album'`);
}

/** The album's photos and videos. */
export function picturesOf(db: Database, { memorial }: ReadGrant): MediaQuery {
  return db.selectFrom('media').where('memorial_id', '=', memorial.id).where(isAlbumPicture);
}

/** `picturesOf` without the veiled ones, as text to follow `from` in a query that is written in SQL. */
export function unveiledPicturesSql({ memorial }: ReadGrant): RawBuilder<unknown> {
  return sql`media where memorial_id = ${memorial.id} and ${isAlbumPicture} and veiled = 0`;
}

/** Those of `picturesOf` whose ids a subquery gives, found without reading the rest of the album. */
export function picturesAmong(db: Database, grant: ReadGrant, ids: Expression<string>): MediaQuery {
  return db
    .selectFrom('media')
    .where('id', 'in', ids)
    .where(isInGranted('media', [grant]))
    .where(isAlbumPicture);
}

const isAlbumPicture = sql<boolean>`collection = 'album' and kind <> 'audio' and taken_down = 0`;

/** Leaves out what is taken down, and the album's sounds while the owner has them switched off. */
function shownMedia(db: Database, grant: ReadGrant): MediaQuery {
  return db
    .selectFrom('media')
    .where('media.memorial_id', '=', grant.memorial.id)
    .where('media.taken_down', '=', 0)
    .$if(!grant.memorial.shows.audio && !grant.can('arrangeMedia'), (query) =>
      query.where((eb) => eb('media.kind', '!=', 'audio').or('media.collection', '=', 'memory')),
    );
}

/** For the media feature's own jobs and bookkeeping, never for showing. */
export function unfilteredMedia(db: Database): MediaQuery {
  return db.selectFrom('media');
}

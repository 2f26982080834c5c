import { sql } from 'kysely';
import type { Grant, ReadGrant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { picturesOf, type MediaQuery } from '../queries/visible-media.server';

/** The `place` of whatever the owner has not put in order. These follow the rest, by date. */
export const unplaced = 2147483647;

/** The order is spelled as the `media_album` index spells it, so that both databases use that index. */
export const albumOrder = sql`place, coalesce(dated, '9999'), coalesce(taken_on, ''), position`;

export function inAlbumOrder(pictures: MediaQuery): MediaQuery {
  return pictures.orderBy(albumOrder);
}

/** Whether the owner has put the album in an order of their own. */
export async function isArranged(db: Database, grant: ReadGrant): Promise<boolean> {
  const placed = picturesOf(db, grant).select('id').where('place', '<', unplaced).limit(1);
  return (await placed.executeTakeFirst()) !== undefined;
}

export async function orderedPictureIds(db: Database, grant: ReadGrant): Promise<string[]> {
  return (await inAlbumOrder(picturesOf(db, grant)).select('id').execute()).map(({ id }) => id);
}

/**
 * Moves a picture within the album. `to` maps its current index to the new one, which is clamped to the
 * album's length. Resolves to null if the picture is not in the album.
 */
export function movePicture(
  { db }: Platform,
  grant: Grant<'arrangeMedia'>,
  mediaId: string,
  to: (index: number) => number,
): Promise<{ index: number; total: number; moved: boolean } | null> {
  return changeMemorial(db, grant, async (transaction) => {
    const rows = await inAlbumOrder(picturesOf(transaction, grant)).select(['id', 'place']).execute();
    const from = rows.findIndex((row) => row.id === mediaId);
    if (from < 0) return null;
    const index = Math.min(rows.length - 1, Math.max(0, to(from)));
    if (index !== from) {
      rows.splice(index, 0, ...rows.splice(from, 1));
      await savePlaces(
        transaction,
        rows.flatMap((row, place) => (row.place === place ? [] : { id: row.id, place })),
      );
    }
    return { index, total: rows.length, moved: index !== from };
  });
}

async function savePlaces(transaction: Database, rows: { id: string; place: number }[]): Promise<void> {
  const batch = 200;
  for (let start = 0; start < rows.length; start += batch) {
    const some = rows.slice(start, start + batch);
    const cases = some.map(({ id, place }) => sql`when ${id} then ${sql.lit(place)}`);
    await transaction
      .updateTable('media')
      .set({ place: sql`case id ${sql.join(cases, sql` `)} end` })
      .where(
        'id',
        'in',
        some.map(({ id }) => id),
      )
      .execute();
  }
}

export async function sortByDate({ db }: Platform, grant: Grant<'arrangeMedia'>): Promise<void> {
  await changeMemorial(db, grant, async (transaction, { id }) => {
    await transaction.updateTable('media').set({ place: unplaced }).where('memorial_id', '=', id).execute();
  });
}

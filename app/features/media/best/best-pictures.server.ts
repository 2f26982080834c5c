import { sql } from 'kysely';
import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import { albumOrder, inAlbumOrder, isArranged } from '../album/album-order.server';
import type { MediaItem } from '../media-item';
import { mediaItemFrom, type MediaRow } from '../media-item-from-row.server';
import { mainPhotoOf } from '../queries/main-photos.server';
import { picturesAmong, picturesOf, type MediaQuery } from '../queries/visible-media.server';
import { chooseBest, chooseDistinct } from './choose-best';

interface Options {
  count: number;
  /** No videos and nothing from the last days, even if it is starred: for where a veil cannot be lifted. */
  stillsOnly?: boolean;
  /** Nothing from the last days and no near-duplicates, even if starred, and only videos that are starred or short. */
  forFilm?: boolean;
}

/** How many pictures are looked at for each one that is wanted, so that there are others to replace near-duplicates. */
const candidatesEach = 8;
const fewestFromAYear = 4;
const suitsFilm = sql<boolean>`veiled = 0
  and (kind = 'photo' or (plays_everywhere = 1 and (starred = 1 or duration_ms <= 20000)))`;

/**
 * An album's best pictures: its stars, then a spread across the years, or the owner's first ones if they have
 * arranged the album. Unless starred, near-duplicates and veiled pictures are skipped and the main photo comes last.
 * The number of rows that it fetches depends on `count`, not on the size of the album.
 */
export async function bestPictures(
  db: Database,
  grant: ReadGrant,
  { count, stillsOnly = false, forFilm = false }: Options,
): Promise<MediaItem[]> {
  const [arranged, mainPhoto] = await Promise.all([isArranged(db, grant), mainPhotoOf(db, grant)]);
  const all = forFilm ? picturesOf(db, grant).where(suitsFilm) : picturesOf(db, grant);
  const pictures = stillsOnly ? all.where('kind', '=', 'photo').where('veiled', '=', 0) : all;
  const unstarred = pictures.where('starred', '=', 0).where('veiled', '=', 0);
  const mainId = mainPhoto?.id ?? '';
  const size = count * candidatesEach;
  const sample = (among: MediaQuery): Promise<MediaRow[]> =>
    arranged ? inAlbumOrder(among).selectAll().limit(size).execute() : sampleEachYear(db, grant, among, size);

  const [starred, others, main] = await Promise.all([
    sample(pictures.where(sql<boolean>`starred = 1`)),
    sample(unstarred.where('id', '<>', mainId)),
    unstarred.where('id', '=', mainId).selectAll().executeTakeFirst(),
  ]);
  const choose = forFilm ? chooseDistinct : chooseBest;
  return choose({ starred, others, main, isArranged: arranged }, count).map(mediaItemFrom);
}

/** About `size` pictures, shared between the years and evenly spaced within each. */
async function sampleEachYear(
  db: Database,
  grant: ReadGrant,
  among: MediaQuery,
  size: number,
): Promise<MediaRow[]> {
  const year = sql`substr(coalesce(dated, ''), 1, 4)`;
  const ranked = among.select([
    'id',
    sql<number>`row_number() over (partition by ${year} order by ${albumOrder})`.as('nth'),
    sql<number>`count(*) over (partition by ${year})`.as('in_year'),
  ]);
  const quota = sql`(select ${sql.lit(fewestFromAYear)} + ${sql.lit(size)} / (1 + count(*)) from ranked where nth = 1)`;
  // Not a subquery of the next: before PostgreSQL has statistics for a new album, it would run it again for each row.
  const { rows } = await sql<{ id: string }>`with ranked as ${ranked}
    select id from ranked where (nth * ${quota}) % in_year < ${quota}`.execute(db);
  if (rows.length === 0) return [];
  const ids = sql<string>`(${sql.join(rows.map(({ id }) => id))})`;
  return inAlbumOrder(picturesAmong(db, grant, ids))
    .selectAll()
    .execute();
}

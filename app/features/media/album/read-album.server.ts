import { sql } from 'kysely';
import type { Grant, ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import { featuredPictures } from '../best/featured-pictures.server';
import { albumPageSize } from '../limits';
import { mediaItemFrom, type MediaRow } from '../media-item-from-row.server';
import { picturesOf, type MediaQuery } from '../queries/visible-media.server';
import { pageOf, type AlbumSlice } from './album';
import { inAlbumOrder } from './album-order.server';

interface ReadOptions {
  /** The raw value from the URL. A number past the end gives the last page. */
  page?: string | null;
  /** For the slideshow: no videos, and nothing from the last days. */
  stillsOnly?: boolean;
  /** The ids of pictures to put before the rest, in this order. */
  first?: string[];
}

/** The start of the album as the memorial's page has it: its best pictures, which the rest then follow. */
export async function readFeaturedAlbum({ db }: Platform, grant: Grant<'view'>): Promise<AlbumSlice> {
  const counts = await countPictures(picturesOf(db, grant));
  return { photos: counts.total === 0 ? [] : await featuredPictures(db, grant), start: 0, ...counts };
}

export async function readAlbum(
  platform: Platform,
  grant: ReadGrant,
  options: ReadOptions,
): Promise<AlbumSlice> {
  return (await readAlbumRows(platform, grant, options)).part;
}

export async function readAlbumRows(
  { db }: Platform,
  grant: ReadGrant,
  { page, stillsOnly = false, first = [] }: ReadOptions,
): Promise<{ part: AlbumSlice; rows: MediaRow[] }> {
  const all = picturesOf(db, grant);
  const pictures = stillsOnly ? all.where('kind', '=', 'photo').where('veiled', '=', 0) : all;
  const counts = await countPictures(pictures);
  const asked = Math.max(1, Math.floor(Number(page)) || 1);
  const start = (Math.min(asked, pageOf(counts.total - 1)) - 1) * albumPageSize;
  const rows = counts.total === 0 ? [] : await readPage(pictures, first, start);
  return { part: { photos: rows.map(mediaItemFrom), start, ...counts }, rows };
}

async function readPage(pictures: MediaQuery, first: string[], start: number): Promise<MediaRow[]> {
  if (first.length === 0)
    return inAlbumOrder(pictures).selectAll().limit(albumPageSize).offset(start).execute();

  const leading = await pictures.selectAll().where('id', 'in', first).execute();
  const onPage = leading.sort((a, b) => first.indexOf(a.id) - first.indexOf(b.id)).slice(start);
  const following = await inAlbumOrder(pictures.where('id', 'not in', first))
    .selectAll()
    .limit(albumPageSize - onPage.length)
    .offset(Math.max(0, start - leading.length))
    .execute();
  return [...onPage, ...following];
}

async function countPictures(pictures: MediaQuery): Promise<Omit<AlbumSlice, 'photos' | 'start'>> {
  // A separate subquery on the `media_veiled` index, so that the other counts need only the album's index.
  const veiled = pictures
    .where('kind', '=', 'photo')
    .where(sql<boolean>`veiled = 1`)
    .select(({ fn }) => fn.countAll<number>().as('count'));
  const { total, stills, veiledStills } = await pictures
    .select(({ fn }) => [
      fn.countAll<number>().as('total'),
      fn.countAll<number>().filterWhere('kind', '=', 'photo').as('stills'),
      veiled.as('veiledStills'),
    ])
    .executeTakeFirstOrThrow();
  return { total, stills, veiledStills: veiledStills ?? 0 };
}
